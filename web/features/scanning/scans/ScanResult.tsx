import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { countOf } from "#domain/common";
import { describeChanges } from "#domain/findings";
import { reportedBy } from "#domain/scanning";
import { ScanStanding } from "./ScanStanding.tsx";
import { type Scan, isUnderWay } from "./scan.ts";

/** What came of a scan, in a line or two. */
export function ScanResult({ scan }: { scan: Scan }): ReactNode {
  const { state, metadata: outcome, failure } = scan;
  if (isUnderWay(scan)) return <ScanStanding scan={scan} />;
  if (state === "succeeded" && outcome) {
    return (
      <Text size="sm">
        {countOf(reportedBy(outcome), "finding")}; {describeChanges(outcome)}
      </Text>
    );
  }
  return (
    <Text size="sm" lineClamp={3} maw={360} style={{ overflowWrap: "anywhere" }}>
      {failure ?? "Stopped before it finished"}
    </Text>
  );
}
