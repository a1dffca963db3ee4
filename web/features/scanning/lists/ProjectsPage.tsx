import type { ReactNode } from "react";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { ProjectList } from "./ProjectList.tsx";

export default function ProjectsPage(): ReactNode {
  return (
    <>
      <PageHeader
        title="Vulnerability scanning"
        description="The open findings of every client, worst first."
      />
      <Panel flush>
        <ProjectList />
      </Panel>
    </>
  );
}
