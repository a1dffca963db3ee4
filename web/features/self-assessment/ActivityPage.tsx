import type { ReactNode } from "react";
import { ProjectConversation } from "#web/features/projects/index.ts";
import { AssessmentHeader } from "./AssessmentHeader.tsx";
import { useWorkspace } from "./workspace.ts";

export default function ActivityPage(): ReactNode {
  const workspace = useWorkspace();
  return (
    <>
      <AssessmentHeader summary={workspace} page="Activity" />
      <ProjectConversation project={workspace.project} />
    </>
  );
}
