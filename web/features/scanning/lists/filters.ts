import { dayOf, plusDays } from "#domain/common";
import type { FindingFilter } from "#domain/findings";
import { SCANNING_TYPES } from "#domain/projects";
import { STALE_AFTER_DAYS } from "#domain/scanning";
import type { Direction } from "#web/lib/use-sorting.ts";
import { containing, useUrlState } from "#web/lib/use-url-state.ts";
import { useOfferedKinds } from "../kinds.ts";
import type { ScanningProjectsSubscriptionVariables as Variables } from "./ProjectList.generated.ts";

type Where = Variables["where"];
type Order = Exclude<Variables["order"], unknown[]>;

export const FILTERS = ["search", "kind", "needs"];

const SUCCEEDED = { state: { _eq: "succeeded" } } as const;

function lacksRecentScan(): Where {
  const since = plusDays(dayOf(new Date()), -STALE_AFTER_DAYS);
  return { _not: { scans: { ...SUCCEEDED, scanned_at: { _gte: since } } } };
}

export const NEEDS: Record<string, { label: string; where: () => Where }> = {
  exploited: {
    label: "With known exploited findings",
    where: () => ({ finding_summary: { known_exploited: { _gt: 0 } } }),
  },
  overdue: {
    label: "With overdue findings",
    where: () => ({ finding_summary: { overdue: { _gt: 0 } } }),
  },
  stale: { label: `Not scanned in ${STALE_AFTER_DAYS} days`, where: lacksRecentScan },
  unscanned: { label: "Never scanned", where: () => ({ _not: { scans: SUCCEEDED } }) },
};

/** The counts of open findings that the list shows, worst first. */
export const COUNTS = {
  known_exploited: { label: "Exploited", filter: { exploited: "yes" } },
  overdue: { label: "Overdue", filter: { due: "overdue" } },
  critical: { label: "Critical", filter: { severity: "critical" } },
  high: { label: "High", filter: { severity: "high" } },
  medium: { label: "Medium", filter: { severity: "medium" } },
  low: { label: "Low", filter: { severity: "low" } },
} satisfies Record<string, { label: string; filter: FindingFilter }>;

export type Counted = keyof typeof COUNTS;

export const COUNTED = Object.keys(COUNTS) as Counted[];

function byCount(count: Counted): (direction: Direction) => Order {
  return (direction) => ({ finding_summary: { [count]: direction } });
}

export const ORDERS: Record<string, (direction: Direction) => Order> = {
  client: (direction) => ({ organisation: { name: direction } }),
  ...Object.fromEntries(COUNTED.map((count) => [count, byCount(count)])),
};

/** Settles whatever the chosen order leaves level. */
export const WORST_FIRST: Order[] = [
  ...COUNTED.map((count) => byCount(count)("desc_nulls_last")),
  { id: "desc" },
];

export function useProjectFilter(): Where {
  const url = useUrlState();
  const offered = useOfferedKinds();
  const kind = url.oneOf("kind", offered);
  const need = url.oneOf("needs", Object.keys(NEEDS));
  const match = { _ilike: containing(url.get("search")) };
  return {
    project_type_id: { _in: (kind ? [kind] : offered).map((each) => SCANNING_TYPES[each]) },
    ...(need && NEEDS[need]?.where()),
    ...(url.get("search") && { _or: [{ name: match }, { organisation: { name: match } }] }),
  };
}
