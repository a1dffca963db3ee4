import type { ReactNode } from "react";
import { useSession } from "#web/lib/session.ts";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { AssignRequestDocument } from "./TakeButton.generated.ts";

interface Props {
  request: { id: string; subject: string };
  size?: "xs";
}

export function TakeButton({ request, size }: Props): ReactNode {
  const { userId } = useSession();
  const assign = useAction(AssignRequestDocument);
  const take = async (): Promise<void> => {
    await assign({ requestId: request.id, ownerId: userId });
    toastSuccess("The request is yours");
  };
  return (
    <TaskButton variant="light" size={size} run={take} aria-label={`Take ${request.subject}`}>
      Take
    </TaskButton>
  );
}
