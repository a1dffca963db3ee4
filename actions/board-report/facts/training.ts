import { type RawBuilder, sql } from "kysely";
import type { Context } from "#actions/common";
import type { CourseFact, TrainingFacts } from "#domain/board-report";
import { type Scope, coverOf } from "./scope.ts";

type Totals = Omit<TrainingFacts, "cover" | "courses" | "before"> & TrainingFacts["before"];

function currentAt(instant: Date): RawBuilder<boolean> {
  return sql`enrolled_at < ${instant} and coalesce(ended_at >= ${instant}, true)`;
}

/** It counts people, and never names them. */
export async function loadTraining({ tx }: Context, scope: Scope): Promise<TrainingFacts> {
  const { organisationId, period, start, end } = scope;
  const wasOverdue = sql`due_on < ${period.lastDay} and coalesce(passed_at >= ${end}, true)`;
  const { rows: courses } = await sql<CourseFact>`
    select
      (
        select title from course_version where course_id = enrolment.course_id and state <> 'PREVIEW'
        order by version desc limit 1
      ) as title,
      count(*)::integer as enrolled,
      count(*) filter (where passed_at < ${end})::integer as passed,
      count(*) filter (where ${wasOverdue})::integer as overdue
    from training_enrolment enrolment
    where organisation_id = ${organisationId} and ${currentAt(end)}
    group by course_id order by title`.execute(tx);
  const { rows } = await sql<Totals>`
    select
      count(distinct user_id) filter (where ${currentAt(end)})::integer as people,
      count(distinct user_id)
        filter (where ${currentAt(end)} and ${wasOverdue})::integer as "peopleOverdue",
      count(*) filter (where passed_at >= ${start} and passed_at < ${end})::integer as "passesInMonth",
      count(*) filter (where ${currentAt(start)})::integer as enrolled,
      count(*) filter (where ${currentAt(start)} and passed_at < ${start})::integer as passed
    from training_enrolment where organisation_id = ${organisationId}`.execute(tx);
  const [totals] = rows;
  if (!totals) throw new Error("An aggregate gave no row.");
  const { enrolled, passed, ...counts } = totals;
  return { cover: coverOf(scope, "training"), courses, before: { enrolled, passed }, ...counts };
}
