import { sql } from "kysely";
import type { Context } from "#actions/common";
import type { ScoreFacts } from "#domain/board-report";
import { dayOf } from "#domain/common";
import { type Scope, coverOf } from "./scope.ts";

/** More would run their dates together on the chart. */
const MOST_RESULTS = 8;
const NO_ROADMAP = { items: 0, done: 0, doneInMonth: 0, overdue: 0 };

async function loadRoadmap(
  { tx }: Context,
  { period, start, end }: Scope,
  projectId: number,
): Promise<ScoreFacts["roadmap"]> {
  const { rows } = await sql<ScoreFacts["roadmap"]>`
    select
      count(*)::integer as items,
      count(*) filter (where done_at < ${end})::integer as done,
      count(*) filter (where done_at >= ${start} and done_at < ${end})::integer as "doneInMonth",
      count(*) filter (
        where due_on < ${period.lastDay} and coalesce(done_at >= ${end}, true)
      )::integer as overdue
    from security_roadmap_item where project_id = ${projectId}`.execute(tx);
  return rows[0] ?? NO_ROADMAP;
}

/** A row of security_result exists only once its score is released. */
export async function loadScore(context: Context, scope: Scope): Promise<ScoreFacts> {
  const cover = coverOf(scope, "security-assessment");
  const rows = await context.tx
    .selectFrom("security_result")
    .select(["id", "project_id", "edition", "score", "max_score", "band", "scored_at"])
    .where("organisation_id", "=", scope.organisationId)
    .where("scored_at", "<", scope.end)
    .orderBy("scored_at", "desc")
    .limit(MOST_RESULTS)
    .execute();
  const [latest] = rows;
  if (!latest) return { cover, results: [], categories: [], roadmap: NO_ROADMAP };

  const categories = await context.tx
    .selectFrom("security_category_result")
    .select(["name", "score", "max_score as maxScore", "tag"])
    .where("result_id", "=", latest.id)
    .orderBy("position")
    .execute();
  const results = rows.toReversed().map((row) => ({
    scoredOn: dayOf(row.scored_at),
    score: row.score,
    maxScore: row.max_score,
    band: row.band,
    isAudited: row.edition === "premium",
  }));
  const roadmap = await loadRoadmap(context, scope, latest.project_id);
  return { cover, results, categories, roadmap };
}
