import { type Day, asPattern, plusDays } from "#domain/common";
import { DUE_SOON_DAYS } from "./clock.ts";
import {
  type FindingFilter,
  asCve,
  hostsIn,
  scanNumbersIn,
  severitiesOf,
  statusOf,
} from "./filter.ts";
import type { Severity } from "./severity.ts";
import type { FindingStatus } from "./statuses.ts";

type Comparison<Value> = Partial<Record<"_eq" | "_neq" | "_lt" | "_gte", Value>> & {
  _in?: Value[];
  _is_null?: boolean;
};

/** The part of the API's `finding_bool_exp` that lists use. */
export interface FindingWhere {
  _and?: FindingWhere[];
  _or?: FindingWhere[];
  _not?: FindingWhere;
  id?: Comparison<string>;
  project_id?: Comparison<number>;
  status?: Comparison<FindingStatus>;
  severity?: Comparison<Severity>;
  priority?: Comparison<number>;
  known_exploited?: { _eq: boolean };
  due_on?: Comparison<Day>;
  title?: { _ilike: string };
  location?: { _ilike: string };
  host?: { _ilike: string } | { _in: string[] };
  source?: Comparison<string>;
  cves?: { _has_key: string };
  seen_in?: { _contains: number[] };
  fixed_in?: Comparison<number>;
  vulnerability?: { project_id: Comparison<number>; fix_id: Comparison<string> };
}

function searchingFor(search: string): FindingWhere {
  const like = { _ilike: asPattern(search) };
  const cves = { _has_key: asCve(search) };
  return { _or: [{ title: like }, { host: like }, { location: like }, { cves }] };
}

/** actions/findings/export/conditions.ts selects the same findings. */
export function findingsWhere(projectId: number, filter: FindingFilter, today: Day): FindingWhere {
  const { severity, priority, exploited, due, host, source, fix } = filter;
  const { seenIn, notSeenIn, fixedIn, confirmed, search } = filter;
  const status = statusOf(filter);
  const conditions: (FindingWhere | "" | false | undefined)[] = [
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
