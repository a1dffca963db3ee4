import { type RawBuilder, sql } from "kysely";
import type { Context, Job } from "#actions/common";
import { type Period, monthOf, monthsAfter, periodOf } from "#domain/board-report";
import { drawBoardReport } from "./draw.ts";
import { midnightOn } from "./facts/scope.ts";

/** The queue takes lower numbers first, and a report that someone is waiting for has 0. */
const AFTER_REQUESTS = 10;

/** It held, in the month, a service that the report covers or a certificate from anyone. */
function hasAnythingToReport({ firstDay, lastDay }: Period): RawBuilder<boolean> {
  return sql`(
    exists (
      select from customer_subscription
      where organisation_id = organisation.id and m_product_handle <> 'professional-services'
        and sub_start_date <= ${lastDay} and coalesce(sub_end_date >= ${firstDay}, true)
    ) or exists (
      select from certificate
      where organisation_id = organisation.id and issued_on <= ${lastDay}
        and expires_on >= ${firstDay} and coalesce(revoked_at >= ${midnightOn(firstDay)}, true)
    )
  )`;
}

/** False if the round has been begun before. A second worker waits here for the first. */
async function beginRound({ tx }: Context, { firstDay }: Period): Promise<boolean> {
  const begun = await tx
    .insertInto("private.board_report_round")
    .values({ month: firstDay })
    .onConflict((conflict) => conflict.doNothing())
    .returning("month")
    .executeTakeFirst();
  return begun !== undefined;
}

/** Daily, though it acts once a month, so that a missed first is made up on the next run. */
export const queueMonthlyBoardReports: Job<object> = {
  name: "queue-monthly-board-reports",
  schedule: "10 6 * * *",
  async run(context) {
    const period = periodOf(monthsAfter(monthOf(context.today), -1), context.today);
    if (!(await beginRound(context, period))) return;
    const task = sql.lit(drawBoardReport.name);
    await sql`
      with queued as (
        insert into board_report (organisation_id, month, is_news)
        select id, ${period.firstDay}, true from organisation
        where state = 'ORG_STATE_ACTIVE' and organisation_type <> 'PLATFORM'
          and id not in (select organisation_id from board_report_setting where not is_monthly)
          and ${hasAnythingToReport(period)}
        on conflict (organisation_id, month) do update set state = 'queued', is_news = true
        returning id, organisation_id
      )
      select count(*) from graphile_worker.add_jobs(array(
        select (
          ${task}, json_build_object('organisationId', organisation_id, 'month', ${period.month}::text),
          null, null, null, ${task} || ':' || id, ${sql.lit(AFTER_REQUESTS)}, null
        )::graphile_worker.job_spec
        from queued
      ))`.execute(context.tx);
  },
};
