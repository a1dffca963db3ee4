import type { ReactNode } from "react";
import { useOutletContext } from "react-router-dom";
import { ProjectConversation } from "#web/features/projects/index.ts";
import type { OpenedProjectFragment } from "./layout/ScanningLayout.generated.ts";

export default function ActivityPage(): ReactNode {
  return <ProjectConversation project={useOutletContext<OpenedProjectFragment>()} />;
}
