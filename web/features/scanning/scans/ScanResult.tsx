import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { countOf } from "#domain/common";
import { describeChanges, reportedBy } from "#domain/findings";
import type { Scan } from "./scan.ts";

function resultOf({ state, step, progress, metadata: outcome, failure }: Scan): string | null {
  switch (state) {
    case "queued":
      return "Not started yet";
    case "running":
      return `${step ?? "Starting"} (${progress}%)`;
    case "succeeded":
      return outcome && `${countOf(reportedBy(outcome), "finding")}; ${describeChanges(outcome)}`;
    case "failed":
      return failure;
    case "cancelled":
      return "Stopped before it finished";
  }
}

/** How far a scan has got, or what came of it, in a line or two. */
export function ScanResult({ scan }: { scan: Scan }): ReactNode {
  return (
    <Text size="sm" lineClamp={4} maw={380} style={{ overflowWrap: "anywhere" }}>
      {resultOf(scan)}
    </Text>
  );
}
