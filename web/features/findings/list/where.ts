import { type Day, plusDays } from "#domain/common";
import {
  DUE_SOON_DAYS,
  type FindingFilter,
  asCve,
  hostsIn,
  scanNumbersIn,
  severitiesOf,
  statusOf,
} from "#domain/findings";
import { containing } from "#web/lib/use-url-state.ts";
import type { FindingPageQueryVariables } from "./use-finding-page.generated.ts";

export type Where = FindingPageQueryVariables["where"];

function searchingFor(search: string): Where {
  const like = { _ilike: containing(search) };
  const cves = { _has_key: asCve(search) };
  return { _or: [{ title: like }, { host: like }, { location: like }, { cves }] };
}

/** actions/findings/export/conditions.ts selects the same findings. */
export function whereOf(projectId: number, filter: FindingFilter, today: Day): Where {
  const { severity, priority, exploited, due, host, source, fix } = filter;
  const { seenIn, notSeenIn, fixedIn, confirmed, search } = filter;
  const status = statusOf(filter);
  const conditions: (Where | "" | false | undefined)[] = [
    { project_id: { _eq: projectId } },
    status && { status: { _eq: status } },
    severity && { severity: { _in: severitiesOf(filter) } },
    priority && { priority: { _eq: Number(priority) } },
    exploited && { known_exploited: { _eq: true } },
    due && { status: { _neq: "Remediated" } },
    due === "overdue" && { due_on: { _lt: today } },
    due === "soon" && { due_on: { _gte: today, _lt: plusDays(today, DUE_SOON_DAYS) } },
    host && { host: { _in: hostsIn(host) } },
    source && { source: { _eq: source } },
    fix && { vulnerability: { project_id: { _eq: projectId }, fix_id: { _eq: fix } } },
    seenIn && { seen_in: { _contains: scanNumbersIn(seenIn) } },
    notSeenIn && { _not: { seen_in: { _contains: scanNumbersIn(notSeenIn) } } },
    fixedIn && { fixed_in: { _eq: Number(fixedIn) } },
    confirmed && { status: { _eq: "Remediated" }, fixed_in: { _is_null: confirmed === "no" } },
    search && searchingFor(search),
  ];
  return { _and: conditions.flatMap((condition) => condition || []) };
}
