import type { ReactNode } from "react";
import { useAction } from "#web/lib/use-action.ts";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { ConfirmSectionDocument } from "./ConfirmButton.generated.ts";

interface Props {
  projectId: number;
  section: { slug: string; name: string };
  /** Of the answers on screen. */
  revision: string;
}

export function ConfirmButton({ projectId, section, revision }: Props): ReactNode {
  const confirm = useAction(ConfirmSectionDocument);
  return (
    <TaskButton
      aria-label={`Confirm this section: ${section.name}`}
      run={() => confirm({ projectId, section: section.slug, revision })}
    >
      Confirm this section
    </TaskButton>
  );
}
