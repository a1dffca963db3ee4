import { sql } from "kysely";
import { type Context, defineAction, enqueue } from "#actions/common";
import { lockOwner } from "#actions/tenancy";
import {
  MOST_REQUESTS_A_DAY,
  boardReportInput,
  firstDayOf,
  monthProblem,
} from "#domain/board-report";
import { Refusal } from "#domain/common";
import { drawBoardReport } from "./draw.ts";

async function requireAllowance({ tx, today }: Context, organisationId: string): Promise<void> {
  const { asked } = await tx
    .selectFrom("board_report")
    .select(sql<number>`coalesce(sum(times_asked), 0)::integer`.as("asked"))
    .where("organisation_id", "=", organisationId)
    .where("asked_on", "=", today)
    .executeTakeFirstOrThrow();
  if (asked < MOST_REQUESTS_A_DAY) return;
  throw new Refusal(
    `An organisation can ask for ${MOST_REQUESTS_A_DAY} board reports a day. Try again tomorrow.`,
  );
}

export const requestBoardReport = defineAction(boardReportInput, async (context, input) => {
  const { tx, today } = context;
  const { month } = input;
  const { id: organisationId } = await lockOwner(context, input.organisationId, "board report");
  const problem = monthProblem(month, today);
  if (problem) throw new Refusal(problem, "invalid-input");
  await requireAllowance(context, organisationId);

  const asked = { state: "queued", asked_on: today } as const;
  const timesAsked = sql<number>`
    case when board_report.asked_on = ${today} then board_report.times_asked + 1 else 1 end`;
  const { id } = await tx
    .insertInto("board_report")
    .values({ organisation_id: organisationId, month: firstDayOf(month), ...asked, times_asked: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(["organisation_id", "month"])
        .doUpdateSet({ ...asked, times_asked: timesAsked }),
    )
    .returning("id")
    .executeTakeFirstOrThrow();
  // It takes the place of the monthly round's job, and so moves to the front of the lane.
  const key = `${drawBoardReport.name}:${id}`;
  await enqueue(context, drawBoardReport, { organisationId, month }, { key });
  return { reportId: id };
});
