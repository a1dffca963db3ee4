import { CircleAlert, Hourglass, Radar, ShieldCheck, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { formatDate } from "#domain/common";
import { type FindingStatus, isUnderWay } from "#domain/findings";
import { useLive } from "#web/lib/use-live.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import {
  LatestScanResultsDocument,
  type LatestScanResultsSubscription,
} from "./NoFindings.generated.ts";

interface Props {
  projectId: number;
  status: FindingStatus | undefined;
  notScannedAction?: ReactNode;
}

type Scans = LatestScanResultsSubscription["project_by_pk"];

const TITLES = {
  Open: "No open findings",
  Mitigated: "No accepted findings",
  Remediated: "Nothing has been fixed yet",
};

function Explanation({ scans, status, notScannedAction }: Props & { scans: Scans }): ReactNode {
  const scannedAt = scans?.succeeded[0]?.scanned_at;
  const latest = scans?.latest[0];
  if (scannedAt) {
    const icon = status === "Remediated" ? Wrench : ShieldCheck;
    return (
      <EmptyState level={3} icon={icon} title={status ? TITLES[status] : "Nothing found"}>
        Last scanned on {formatDate(scannedAt)}.
        {latest?.state === "failed" && " The latest attempt failed, so this may be out of date."}
      </EmptyState>
    );
  }
  if (isUnderWay(latest)) {
    return (
      <EmptyState level={3} icon={Hourglass} title="The first scan is under way">
        Findings appear here as they arrive.
      </EmptyState>
    );
  }
  if (latest?.state === "failed") {
    return (
      <EmptyState level={3} icon={CircleAlert} title="No scan has worked" action={notScannedAction}>
        {latest.failure}
      </EmptyState>
    );
  }
  return (
    <EmptyState level={3} icon={Radar} title="Not scanned yet" action={notScannedAction}>
      Findings appear here after the first scan, or once a scanner's report is imported.
    </EmptyState>
  );
}

/** Says why a list is empty, so that a missing or failed scan never looks like a clean one. */
export function NoFindings(props: Props): ReactNode {
  const result = useLive(LatestScanResultsDocument, { projectId: props.projectId });
  return (
    <Loaded result={result}>
      {({ project_by_pk }) => <Explanation {...props} scans={project_by_pk} />}
    </Loaded>
  );
}
