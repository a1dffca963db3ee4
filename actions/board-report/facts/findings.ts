import { type RawBuilder, sql } from "kysely";
import type { Context } from "#actions/common";
import type { Check, FindingFacts, Month } from "#domain/board-report";
import type { Day } from "#domain/common";
import { type ServiceHandle, serviceName } from "#domain/subscriptions";
import { type Scope, coverOf, londonDay, londonMonth } from "./scope.ts";

const PEN_TESTING = "penetration-testing";
const CHECKS: ServiceHandle[] = [
  "vulnerability-scanning-external-infrastructure",
  "vulnerability-scanning-internal-infrastructure",
  "vulnerability-scanning-web-application",
  PEN_TESTING,
];

const MOST_NAMED = 5;

/**
 * A Plus audit is left out: its findings are the auditor's, and repeat the company's own scans.
 * A penetration test's finding has a row in `finding` only while it is published.
 */
function projectsOf({ organisationId, end }: Scope): RawBuilder<unknown> {
  return sql`(
    select id from project
    where organisation_id = ${organisationId}
      and project_type_id like any (array['vulnerability-scanning-%', 'penetration-testing%'])
      and not (stage_id = 'cancelled' and stage_entered_at < ${end})
  )`;
}

async function loadChecks({ tx }: Context, scope: Scope): Promise<Check[]> {
  const { rows } = await sql<{ type: string; day: Day | null }>`
    select project_type_id as type, max(${londonDay("ran.at")}) as day
    from project cross join lateral (
      select max(scanned_at) as at from project_scans
      where project_id = project.id and state = 'succeeded' and scanned_at < ${scope.end}
        and project_type_id like 'vulnerability-scanning-%'
      union all
      select max(published_at) from reported_finding
      where project_id = project.id and published_at < ${scope.end}
      union all
      select max(issued_at) from pen_issued_report
      where project_id = project.id and issued_at < ${scope.end}
    ) ran
    where project.id in ${projectsOf(scope)}
    group by project_type_id order by day desc nulls last`.execute(tx);
  const checks = CHECKS.map((handle) => ({
    name: serviceName(handle),
    isRegular: handle !== PEN_TESTING,
    isHeld: coverOf(scope, handle) === "held",
    lastRunOn: rows.find(({ type }) => type.startsWith(handle))?.day ?? null,
  }));
  return checks.filter(({ isHeld, lastRunOn }) => isHeld || lastRunOn);
}

async function loadScannedMonths({ tx }: Context, scope: Scope): Promise<Month[]> {
  const { rows } = await sql<{ month: Month }>`
    select distinct ${londonMonth("scanned_at")} as month from project_scans
    where project_id in ${projectsOf(scope)} and state = 'succeeded' and scanned_at < ${scope.end}
    order by month`.execute(tx);
  return rows.map(({ month }) => month);
}

async function loadChanges({ tx }: Context, scope: Scope): Promise<FindingFacts["changes"]> {
  const { rows } = await sql<FindingFacts["changes"][number]>`
    select
      ${londonMonth("at")} as month, severity,
      count(*) filter (where not is_fix)::integer as opened,
      count(*) filter (where is_fix)::integer as fixed
    from (
      select first_seen_at as at, severity, false as is_fix
      from finding where project_id in ${projectsOf(scope)}
      union all
      select changed_at, severity, history.status = 'Remediated'
      from finding_status_history history join finding on finding.id = history.finding_id
      where history.project_id in ${projectsOf(scope)}
        and (history.status = 'Remediated') <> (old_status = 'Remediated')
    ) changes
    where at < ${scope.end} and severity <> 'informational'
    group by 1, 2 order by 1, 2`.execute(tx);
  return rows;
}

type Unfixed = FindingFacts["worst"][number] & Pick<FindingFacts, "overdue" | "accepted">;

/** The worst kinds of unfixed finding. Each row also carries the totals for all of them. */
async function loadUnfixed({ tx }: Context, scope: Scope): Promise<Unfixed[]> {
  const { rows } = await sql<Unfixed>`
    with latest as (
      -- By position, since a report that arrives late records a change with an earlier date.
      select distinct on (finding_id) finding_id, status from finding_status_history
      where project_id in ${projectsOf(scope)} and changed_at < ${scope.end}
      order by finding_id, position desc
    )
    select
      title, severity, count(*)::integer as count,
      ${londonDay("min(first_seen_at)")} as "firstSeenOn",
      (sum(count(*) filter (where due_on < ${scope.period.lastDay})) over ())::integer as overdue,
      (sum(count(*) filter (where latest.status = 'Mitigated')) over ())::integer as accepted
    from finding left join latest on latest.finding_id = finding.id
    where project_id in ${projectsOf(scope)} and first_seen_at < ${scope.end}
      and severity <> 'informational' and latest.status is distinct from 'Remediated'
    group by title, severity
    order by severity desc, min(first_seen_at), title
    limit ${MOST_NAMED}`.execute(tx);
  return rows;
}

export async function loadFindings(context: Context, scope: Scope): Promise<FindingFacts> {
  const worst = await loadUnfixed(context, scope);
  return {
    checks: await loadChecks(context, scope),
    scannedMonths: await loadScannedMonths(context, scope),
    changes: await loadChanges(context, scope),
    overdue: worst[0]?.overdue ?? 0,
    accepted: worst[0]?.accepted ?? 0,
    worst,
  };
}
