import { Button, Group } from "@mantine/core";
import { FolderSearch, Radar } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router-dom";
import { UUID_PATTERN, formatDateTime, joined } from "#domain/common";
import { reportedBy, withFilter } from "#domain/findings";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useLive } from "#web/lib/use-live.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Facts } from "#web/ui/Facts.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { BackLink } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { ProjectFindings } from "../ProjectFindings.tsx";
import { comparisonPath } from "../compare/comparison.ts";
import { ScanStanding } from "./ScanStanding.tsx";
import { OneScanDocument } from "./scan.generated.ts";
import { SCAN_ORIGINS, SCAN_STATES, type Scan, sourceLabel, toScanNumber } from "./scan.ts";

const NOTHING_REPORTED = (
  <EmptyState icon={Radar} title="This scan reported no findings" level={3} />
);

function ScanFacts({ scan }: { scan: Scan }): ReactNode {
  const { scanned_at: scanned, finished_at: ended } = scan;
  const isImport = scan.origin === "import";
  const type = joined(
    ", ",
    SCAN_ORIGINS[scan.origin].label,
    scan.on_demand && "on demand",
    scan.recurring_scan_day !== null && "weekly",
  );
  return (
    <Facts
      facts={[
        { label: "Type", value: type },
        { label: "Source", value: sourceLabel(scan) },
        { label: "Scanned", value: isImport && scanned && formatDateTime(scanned) },
        { label: isImport ? "Imported" : "Started", value: formatDateTime(scan.created_at) },
        { label: "By", value: scan.started_by_name },
        { label: "Ended", value: !isImport && ended && formatDateTime(ended) },
      ]}
    />
  );
}

function FollowUps({ scan }: { scan: Scan }): ReactNode {
  const { pathTo } = useScanningProject();
  const fixed = withFilter(pathTo("/fixed"), { fixedIn: String(scan.number) });
  const compare = comparisonPath(pathTo, { later: scan.number });
  return (
    <Group gap="xs">
      <Button component={Link} to={compare} variant="default">
        Compare with the one before
      </Button>
      {Boolean(scan.metadata?.fixed) && (
        <Button component={Link} to={fixed} variant="default">
          See what it showed fixed
        </Button>
      )}
    </Group>
  );
}

function ScanDetails({ scan }: { scan: Scan }): ReactNode {
  const hasSucceeded = scan.state === "succeeded";
  const hasFindings = scan.metadata !== null && reportedBy(scan.metadata) > 0;
  return (
    <>
      <Panel title={scan.name} aside={<StatusBadge status={SCAN_STATES[scan.state]} />}>
        <ScanFacts scan={scan} />
        <ScanStanding scan={scan} />
        {hasSucceeded && <FollowUps scan={scan} />}
      </Panel>
      {(hasSucceeded || hasFindings) && (
        <ProjectFindings
          title="What it reported"
          description="Each finding is shown as it stands today."
          fixed={{ seenIn: String(scan.number) }}
          empty={NOTHING_REPORTED}
        />
      )}
    </>
  );
}

/** The address gives a scan's id, or the number by which a finding's history knows it. */
export default function ScanPage(): ReactNode {
  const { project, pathTo } = useScanningProject();
  const { scanId = "" } = useParams();
  const named = UUID_PATTERN.test(scanId)
    ? { id: { _eq: scanId } }
    : { number: { _eq: toScanNumber(scanId) ?? 0 } };
  const where = { project_id: { _eq: project.id }, ...named };
  return (
    <>
      <BackLink to={pathTo("/scans")}>Previous scans</BackLink>
      <Loaded result={useLive(OneScanDocument, { where })}>
        {({ project_scans: [scan] }) =>
          scan ? (
            <ScanDetails scan={scan} />
          ) : (
            <Panel>
              <EmptyState icon={FolderSearch} title="No scan found">
                The link may be wrong, or the scan may belong to another project.
              </EmptyState>
            </Panel>
          )
        }
      </Loaded>
    </>
  );
}
