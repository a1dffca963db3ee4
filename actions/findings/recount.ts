import { type RawBuilder, sql } from "kysely";
import type { Context, Job } from "#actions/common";
import { SEVERITIES } from "#domain/findings";
import { lockForCounting } from "./locks.ts";

function forEachSeverity(column: (severity: RawBuilder<string>) => RawBuilder<unknown>): unknown {
  return sql.join(SEVERITIES.map((severity) => column(sql.lit(severity))));
}

const SEVERITY_COLUMNS = sql.raw(SEVERITIES.join(", "));

async function countSummary({ tx, today }: Context, projectId: number): Promise<void> {
  const open = (condition: RawBuilder<unknown>): RawBuilder<number> =>
    sql`count(*) filter (where status = 'Open' and ${condition})`;
  await sql`
    update finding_summary set
      revision = revision + 1,
      (${SEVERITY_COLUMNS}, known_exploited, overdue, due_soon, earliest_due_on, hosts, accepted, fixed) = (
        select
          ${forEachSeverity((severity) => open(sql`severity = ${severity}`))},
          ${open(sql`known_exploited`)},
          ${open(sql`due_on < ${today}`)},
          ${open(sql`due_on - ${today}::date between 0 and 6`)},
          min(due_on) filter (where status = 'Open'),
          count(distinct host collate "C") filter (where status = 'Open'),
          count(*) filter (where status = 'Mitigated'),
          count(*) filter (where status = 'Remediated')
        from finding where project_id = ${projectId}
      )
    where project_id = ${projectId}`.execute(tx);
}

/** Worked out from the times of scanning, so that old reports fill in the past. */
async function countTrend({ tx }: Context, projectId: number): Promise<void> {
  await tx.deleteFrom("finding_trend").where("project_id", "=", projectId).execute();
  const openThatDay = (severity: RawBuilder<string>): RawBuilder<number> =>
    sql`greatest(sum(sum(change) filter (where severity = ${severity})) over (order by day), 0)`;
  await sql`
    insert into finding_trend (project_id, organisation_id, day, ${SEVERITY_COLUMNS})
    select ${projectId}, (select organisation_id from project where id = ${projectId}), day,
      ${forEachSeverity(openThatDay)}
    from (
      select first_seen_at as changed_at, severity, count(*) as change
      from finding where project_id = ${projectId}
      group by 1, 2
      union all
      select
        changed_at, (select severity from finding where id = finding_id),
        (status = 'Open')::integer - (old_status = 'Open')::integer
      from finding_status_history where project_id = ${projectId}
    ) changes
    cross join lateral (select (changed_at at time zone 'Europe/London')::date as day) local
    group by day`.execute(tx);
}

/** Rewrites the rows that a project's dashboard reads. */
export async function recount(context: Context, projectId: number): Promise<void> {
  await lockForCounting(context, projectId);
  await sql`
    with summary as (
      insert into finding_summary (project_id, organisation_id, revision)
      select id, organisation_id, 0 from project where id = ${projectId}
      on conflict do nothing returning project_id
    )
    insert into private.finding_review (project_id, reviewed_on, list_id)
    select project_id, ${context.today}, (select id from known_exploited_list)
    from summary`.execute(context.tx);
  await countSummary(context, projectId);
  await countTrend(context, projectId);
}

/** Queued by a trigger, when a person changes a status. */
export const recountFindings: Job<{ projectId: number }> = {
  name: "recount-findings",
  run: (context, { projectId }) => recount(context, projectId),
};
