import type { ReactNode } from "react";
import { DAYS_TO_FIX, withFilter } from "#domain/findings";
import { useLive } from "#web/lib/use-live.ts";
import { CountTiles } from "../CountTiles.tsx";
import { AnyKnownExploitedDocument } from "./DashboardPage.generated.ts";
import type { Summary } from "./standing.ts";

/** The open findings that cannot wait, worst first. */
export function UrgentCounts(props: { summary: Summary; listPath: string }): ReactNode {
  const { summary, listPath } = props;
  const { data, error } = useLive(AnyKnownExploitedDocument, {});
  const hasList = Boolean(data?.known_exploited_list.length);
  const isUnknown = !hasList && summary.known_exploited === 0;
  const whyUnknown = data
    ? "Not checked: CISA's list has not been loaded"
    : error && "CISA's list could not be read";
  return (
    <CountTiles
      tiles={[
        {
          label: "Known exploited",
          detail: (isUnknown ? whyUnknown : undefined) ?? "Attackers are using these now",
          count: isUnknown ? null : summary.known_exploited,
          colour: "red",
          to: withFilter(listPath, { exploited: "yes" }),
        },
        {
          label: "Overdue",
          detail: `Past the ${DAYS_TO_FIX} days allowed for a fix`,
          count: summary.overdue,
          colour: "red",
          to: withFilter(listPath, { due: "overdue" }),
        },
        {
          label: "Due soon",
          detail: "Less than a week left",
          count: summary.due_soon,
          colour: "orange",
          to: withFilter(listPath, { due: "soon" }),
        },
      ]}
    />
  );
}
