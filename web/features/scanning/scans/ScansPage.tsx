import { Button } from "@mantine/core";
import { GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useScanningProject } from "#web/features/findings/index.ts";
import { Panel } from "#web/ui/Panel.tsx";
import { ScanList } from "./ScanList.tsx";

export default function ScansPage(): ReactNode {
  const { project, pathTo } = useScanningProject();
  const compare = (
    <Button
      component={Link}
      to={pathTo("/compare")}
      variant="default"
      leftSection={<GitCompareArrows size={16} aria-hidden />}
    >
      Compare two scans
    </Button>
  );
  return (
    <Panel title="Previous scans" aside={compare} flush>
      <ScanList within={{ project_id: { _eq: project.id } }} />
    </Panel>
  );
}
