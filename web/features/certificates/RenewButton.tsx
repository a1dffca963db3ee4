import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { SELF_ASSESSMENT, projectPath } from "#domain/projects";
import { useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { OpenRenewalDocument } from "./RenewButton.generated.ts";

/** For a customer, who can start no other project. */
export function RenewButton({ organisationId }: { organisationId: string }): ReactNode {
  const { group } = useSession();
  const openRenewal = useAction(OpenRenewalDocument);
  const navigate = useNavigate();
  const renew = async (): Promise<void> => {
    const { projectId: id } = (await openRenewal({ organisationId })).openRenewal;
    const project = { id, project_type_id: SELF_ASSESSMENT, organisation_id: organisationId };
    await navigate(projectPath(group, project));
  };
  return <TaskButton run={renew}>Renew</TaskButton>;
}
