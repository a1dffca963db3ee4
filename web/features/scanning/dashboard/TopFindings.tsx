import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { UrgentFindings, useScanningProject } from "#web/features/findings/index.ts";
import { Panel } from "#web/ui/Panel.tsx";

export function TopFindings(): ReactNode {
  const { project, pathTo } = useScanningProject();
  const all = (
    <Button component={Link} to={pathTo("/findings")} variant="default" size="xs">
      All findings
    </Button>
  );
  return (
    <Panel title="Fix these first" aside={all} flush>
      <UrgentFindings
        projectId={project.id}
        limit={5}
        pathToFinding={(id) => pathTo(`/details/${id}`)}
      />
    </Panel>
  );
}
