import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { dayOf, daysBetween, formatDate } from "#domain/common";
import type { Doubt } from "#domain/scanning";
import { useScanningProject } from "#web/features/findings/index.ts";
import { Notice } from "#web/ui/Notice.tsx";
import type { Scan } from "../scans/scan.ts";
import { type Standing, doubtsOf } from "./standing.ts";

interface Warning {
  title: string;
  text: string;
  scan?: Scan;
}

function warningOf(doubt: Doubt, standing: Standing): Warning | undefined {
  const [ended] = standing.lastEnded;
  const [success] = standing.lastSuccess;
  const what = ended?.origin === "import" ? "import" : "scan";
  const day = success?.scanned_at ? dayOf(success.scanned_at) : undefined;
  const text = day
    ? `The last scan that finished was on ${formatDate(day)}, so newer weaknesses may be missing.`
    : "No scan has finished yet, so there may be weaknesses that are not shown here.";
  switch (doubt) {
    case "failed":
      return { title: `The last ${what} failed`, text, scan: ended };
    case "cancelled":
      return { title: `The last ${what} was cancelled`, text, scan: ended };
    case "stale":
      return day
        ? {
            title: `These results are ${daysBetween(day, dayOf(new Date()))} days old`,
            text: "Anything found or fixed since then is not shown. A new scan or report is needed.",
          }
        : undefined;
    case "examined-nothing":
      return {
        title: "The last scan shows nothing as examined",
        text: "It names no host and no finding, so it is not a clean result.",
        scan: success,
      };
    case "unscanned":
      return undefined;
  }
}

/** Says why the counts below may not be the whole truth. */
export function Doubts({ standing }: { standing: Standing }): ReactNode {
  const { pathTo } = useScanningProject();
  return doubtsOf(standing).map((doubt) => {
    const warning = warningOf(doubt, standing);
    if (!warning) return null;
    const { title, text, scan } = warning;
    return (
      <Notice
        key={doubt}
        role="status"
        colour={doubt === "failed" ? "red" : "orange"}
        title={title}
      >
        {text}{" "}
        {scan && (
          <Anchor component={Link} to={pathTo(`/scans/${scan.id}`)} underline="always" inherit>
            See what happened
          </Anchor>
        )}
      </Notice>
    );
  });
}
