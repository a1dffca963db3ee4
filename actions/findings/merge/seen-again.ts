// How a stored finding (`kept`) changes when it is reported again (`given`).
import { type RawBuilder, sql } from "kysely";
import type { Day } from "#domain/common";
import { BARE_QID } from "#domain/findings";

const IS_SAME_SCAN = "kept.seen_in @> given.seen_in";
const IS_NEWER = "given.last_seen_at >= kept.last_seen_at";

function isBare(row: string): string {
  return `${row}.title = '${BARE_QID}' || ${row}.check_id`;
}

function newer(column: string, isBetter = IS_NEWER): string {
  return `case when ${isBetter} then given.${column} else kept.${column} end`;
}

/** For what only some of a scanner's formats give, so that a poorer one does not erase it. */
function newerKnown(column: string): string {
  return `coalesce(${newer(column)}, kept.${column}, given.${column})`;
}

function newerDescribed(column: string): string {
  return newer(column, `(${IS_NEWER} and not ${isBare("given")}) or ${isBare("kept")}`);
}

/** One scan can give a finding in several rows, which must be united. */
function withinScan(union: string, otherwise: string): string {
  return `case when ${IS_SAME_SCAN} then ${union} else ${otherwise} end`;
}

const ALL_CVES = `(
  select coalesce(jsonb_agg(distinct cve), '[]')
  from jsonb_array_elements(kept.cves || given.cves) cve
)`;

const NEXT = {
  asset: newer("asset"),
  host: newer("host"),
  location: newer("location"),
  evidence: newer("evidence"),
  signed_in: newer("signed_in"),
  category: newerKnown("category"),
  cvss3_vector: newerKnown("cvss3_vector"),
  fix_released_on: newerKnown("fix_released_on"),
  title: newerDescribed("title"),
  vulnerability_id: newerDescribed("vulnerability_id"),
  lacks_fix: newerDescribed("lacks_fix"),
  cves: withinScan(ALL_CVES, newerDescribed("cves")),
  known_exploited: withinScan(
    "kept.known_exploited or given.known_exploited",
    newerDescribed("known_exploited"),
  ),
  severity: withinScan("greatest(kept.severity, given.severity)", newer("severity")),
  cvss3_score: withinScan(
    "greatest(kept.cvss3_score, given.cvss3_score)",
    newerKnown("cvss3_score"),
  ),
  seen_in: withinScan("kept.seen_in", "kept.seen_in || given.seen_in"),
  first_seen_at: "least(kept.first_seen_at, given.first_seen_at)",
  last_seen_at: "greatest(kept.last_seen_at, given.last_seen_at)",
};

const ASSIGNMENTS = Object.entries(NEXT).map(([column, value]) => `${column} = ${value}`);

const DUE_ON = `private.fix_due_on(
  ${NEXT.severity}, ${NEXT.cvss3_score}, ${NEXT.lacks_fix}, ${NEXT.fix_released_on},
  ${NEXT.first_seen_at}
)`;

/** The assignments of an update. The status is settled once the whole scan is in. */
export function seenAgain(today: Day): RawBuilder<unknown> {
  return sql`
    ${sql.raw(ASSIGNMENTS.join(", "))},
    priority = private.finding_priority(
      ${sql.raw(NEXT.severity)}, ${sql.raw(NEXT.known_exploited)}, ${sql.raw(DUE_ON)} - ${today}::date
    )`;
}
