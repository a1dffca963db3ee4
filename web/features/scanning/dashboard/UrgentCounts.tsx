import type { ReactNode } from "react";
import { DAYS_TO_FIX, withFilter } from "#domain/findings";
import { useLive } from "#web/lib/use-live.ts";
import { type CountTile, CountTiles } from "../CountTiles.tsx";
import { AnyKnownExploitedDocument } from "./DashboardPage.generated.ts";
import type { Summary } from "./standing.ts";

interface Props {
  summary: Summary;
  listPath: string;
  /** Adds a count of the critical and the high, where no severities are shown close by. */
  withSevere?: boolean;
}

/** The open findings that cannot wait, worst first. */
export function UrgentCounts({ summary, listPath, withSevere }: Props): ReactNode {
  const { data, error } = useLive(AnyKnownExploitedDocument, {});
  const hasList = Boolean(data?.known_exploited_list.length);
  const isUnknown = !hasList && summary.known_exploited === 0;
  const whyUnknown = data
    ? "Not checked: CISA's list has not been loaded"
    : error && "CISA's list could not be read";
  const tiles: CountTile[] = [
    {
      label: "Known exploited",
      detail: (isUnknown ? whyUnknown : undefined) ?? "In use by attackers",
      count: isUnknown ? null : summary.known_exploited,
      colour: "red",
      to: withFilter(listPath, { exploited: "yes" }),
    },
    {
      label: "Overdue",
      detail: `Past the ${DAYS_TO_FIX} days allowed`,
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
  ];
  const severe: CountTile = {
    label: "Critical or high",
    detail: "Whatever the deadline",
    count: summary.critical + summary.high,
    colour: "orange",
    to: withFilter(listPath, { severity: "critical,high" }),
  };
  return <CountTiles tiles={withSevere ? [...tiles, severe] : tiles} />;
}
