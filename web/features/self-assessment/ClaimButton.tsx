import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { type ProjectAddress, projectPath } from "#domain/projects";
import { useAction } from "#web/lib/use-action.ts";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { ClaimDocument } from "./ClaimButton.generated.ts";

export function ClaimButton({
  project,
  size,
}: {
  project: ProjectAddress;
  size?: "xs";
}): ReactNode {
  const claim = useAction(ClaimDocument);
  const navigate = useNavigate();
  const run = async (): Promise<void> => {
    await claim({ projectId: project.id });
    await navigate(projectPath("platform", project, "/marking"));
  };
  return (
    <TaskButton size={size} run={run}>
      Claim and mark
    </TaskButton>
  );
}
