import { type RawBuilder, sql } from "kysely";
import { type Day, asPattern, plusDays } from "#domain/common";
import {
  DUE_SOON_DAYS,
  type FindingFilter,
  asCve,
  hostsIn,
  scanNumbersIn,
  severitiesOf,
  statusOf,
} from "#domain/findings";

/** A condition on the table `finding`. */
export type Matching = RawBuilder<unknown>;

function searchingFor(search: string): Matching {
  const like = asPattern(search);
  return sql`(
    finding.title ilike ${like} or host ilike ${like} or location ilike ${like}
    or cves ? ${asCve(search)}
  )`;
}

function reportedBy(scans: string): Matching {
  return sql`seen_in @> ${JSON.stringify(scanNumbersIn(scans))}::jsonb`;
}

/** `findingsWhere` selects the same findings. */
export function matching(projectId: number, filter: FindingFilter, today: Day): Matching {
  const { severity, priority, exploited, due, host, source, fix } = filter;
  const { seenIn, notSeenIn, fixedIn, confirmed, search } = filter;
  const status = statusOf(filter);
  const conditions = [
    sql`finding.project_id = ${projectId}`,
    status && sql`status = ${status}`,
    severity && sql`severity in (${sql.join(severitiesOf(filter))})`,
    priority && sql`priority = ${priority}`,
    exploited && sql`known_exploited`,
    due && sql`status <> 'Remediated'`,
    due === "overdue" && sql`due_on < ${today}`,
    due === "soon" && sql`due_on >= ${today} and due_on < ${plusDays(today, DUE_SOON_DAYS)}`,
    host && sql`host = any(${hostsIn(host)})`,
    source && sql`finding.source = ${source}`,
    fix &&
      sql`vulnerability_id in (
        select id from vulnerability where project_id = ${projectId} and fix_id = ${fix}
      )`,
    seenIn && reportedBy(seenIn),
    notSeenIn && sql`not ${reportedBy(notSeenIn)}`,
    fixedIn && sql`fixed_in = ${fixedIn}`,
    confirmed && sql`status = 'Remediated' and (fixed_in is null) = ${confirmed === "no"}`,
    search && searchingFor(search),
  ];
  return sql.join(conditions.filter(Boolean), sql` and `);
}
