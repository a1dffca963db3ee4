import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { countOf, formatDateTime } from "#domain/common";
import { useScanningProject } from "#web/features/findings/index.ts";
import { Notice } from "#web/ui/Notice.tsx";
import type { LatestPortalScanSubscription } from "./ScanControls.generated.ts";
import { ScanProgress } from "./ScanProgress.tsx";

type Scan = LatestPortalScanSubscription["project_scans"][number];

/** Where the portal's latest scan has got to, or how it fell short. */
export function LastScan({ scan }: { scan: Scan }): ReactNode {
  const { pathTo } = useScanningProject();
  const { name, state, finished_at: finishedAt, metadata } = scan;
  if (!finishedAt) return <ScanProgress scan={scan} />;

  const when = formatDateTime(finishedAt);
  if (state === "succeeded") {
    const notes = metadata?.notes.length ?? 0;
    if (notes === 0) return null;
    return (
      <Text size="sm" role="status">
        The scan of {when} left something out.{" "}
        <Anchor component={Link} to={pathTo(`/scans/${scan.id}`)} inherit underline="always">
          Read its {countOf(notes, "note")}
        </Anchor>
      </Text>
    );
  }
  const hasFailed = state === "failed";
  return (
    <Notice
      role="status"
      colour={hasFailed ? "red" : "grey"}
      title={`${name} ${hasFailed ? "failed" : "was cancelled"} on ${when}`}
      style={{ overflowWrap: "anywhere" }}
    >
      {scan.failure} A retry does not use up an on-demand scan.
    </Notice>
  );
}
