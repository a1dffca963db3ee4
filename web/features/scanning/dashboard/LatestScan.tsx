import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useScanningProject } from "#web/features/findings/index.ts";
import { Panel } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { Titled } from "#web/ui/Titled.tsx";
import { ScanResult } from "../scans/ScanResult.tsx";
import { ScanNotes } from "../scans/ScanStanding.tsx";
import { SCAN_STATES, type Scan, scanTime, sourceLabel } from "../scans/scan.ts";

export function LatestScan({ scan }: { scan: Scan }): ReactNode {
  const { pathTo } = useScanningProject();
  return (
    <Panel title="Latest scan" aside={<StatusBadge status={SCAN_STATES[scan.state]} />}>
      <Titled
        title={scan.name}
        to={pathTo(`/scans/${scan.id}`)}
        details={[sourceLabel(scan), scanTime(scan)]}
      />
      <ScanResult scan={scan} />
      <ScanNotes outcome={scan.metadata} />
      <Anchor component={Link} to={pathTo("/scans")} size="sm" w="fit-content">
        Previous scans
      </Anchor>
    </Panel>
  );
}
