import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type DisplayStatus, formatDate } from "#domain/common";
import { isUnderWay } from "#domain/findings";
import type { Doubt } from "#domain/scanning";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { type Standing, doubtsOf } from "../dashboard/standing.ts";
import { SCAN_STATES } from "../scans/scan.ts";

const DOUBTS: Record<Doubt, DisplayStatus> = {
  failed: { label: "Last scan failed", colour: "red" },
  cancelled: { label: "Last scan cancelled", colour: "orange" },
  unscanned: { label: "Not scanned yet", colour: "grey" },
  stale: { label: "Out of date", colour: "orange" },
  "examined-nothing": { label: "Nothing examined", colour: "orange" },
};

/** The date of a project's results, and the worst reason not to rely on them. */
export function LastScan({ standing }: { standing: Standing }): ReactNode {
  const [doubt] = doubtsOf(standing);
  const [latest] = standing.latest;
  const scannedAt = standing.lastSuccess[0]?.scanned_at;
  return (
    <Group gap="4px 8px">
      {scannedAt && <Text size="sm">{formatDate(scannedAt)}</Text>}
      {doubt && <StatusBadge status={DOUBTS[doubt]} />}
      {latest && isUnderWay(latest) && <StatusBadge status={SCAN_STATES[latest.state]} />}
    </Group>
  );
}
