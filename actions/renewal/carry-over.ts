import { sql } from "kysely";
import { ACTOR_NAME, type Context, defineAction } from "#actions/common";
import { type Project, ownedBy, recordActivity } from "#actions/projects";
import { type StoredReply, lockAnswers } from "#actions/question-sets";
import { type Day, Refusal, countOf } from "#domain/common";
import { projectInput } from "#domain/projects";
import { type CarriedReply, carryOver, sourceProblem } from "#domain/renewal";
import { findSource, loadLastYear } from "./last-year.ts";
import { loadState, lockUnsent } from "./load.ts";

interface Comparing {
  source: { projectId: number; issuedOn: Day };
  answers: StoredReply[];
  isCarrying: boolean;
}

/** Copies each question's past beside it, in place of any copy that a withdrawn submission left. */
async function recordHistory(
  context: Context,
  project: Project,
  { source, answers, isCarrying }: Comparing,
): Promise<CarriedReply<StoredReply>[]> {
  const { tx, now } = context;
  const { replies, retired } = carryOver(await loadLastYear(context, source.projectId), answers);
  await tx.deleteFrom("ce_renewal").where("project_id", "=", project.id).execute();
  await tx
    .insertInto("ce_renewal")
    .values({
      ...ownedBy(project),
      last_project_id: source.projectId,
      last_issued_on: source.issuedOn,
      retired: JSON.stringify(retired),
      ...(isCarrying && { carried_at: now, carried_by_name: ACTOR_NAME }),
    })
    .execute();
  const rows = replies.map(({ reply, history }) => ({
    ...ownedBy(project),
    answer_id: reply.id,
    history: JSON.stringify(isCarrying ? history : { ...history, carried: "nothing" }),
  }));
  await tx.insertInto("ce_renewal_answer").values(rows).execute();
  return replies;
}

/** As an ordinary save, so that a colleague's unsaved typing meets a conflict and is not lost. */
async function saveAnswers(
  { tx, now }: Context,
  filled: CarriedReply<StoredReply>[],
): Promise<void> {
  const byId = Object.fromEntries(filled.map(({ reply, answer }) => [reply.id, answer]));
  await sql`
    update ce_project_answer set answer = given.value, version = version + 1, answer_at = ${now}
    from jsonb_each(${JSON.stringify(byId)}) given
    where id = given.key::uuid`.execute(tx);
}

export const carryOverAnswers = defineAction(projectInput, async (context, { projectId }) => {
  const { project, carriedAt } = await lockUnsent(context, projectId);
  if (carriedAt) throw new Refusal("This assessment has already started from last year's answers.");
  const source = await findSource(context, project);
  if (source.status !== "open") throw new Refusal(sourceProblem(source));

  const answers = await lockAnswers(context, project);
  const replies = await recordHistory(context, project, { source, answers, isCarrying: true });
  const filled = replies.filter(({ answer }) => answer !== undefined);
  await saveAnswers(context, filled);
  await recordActivity(context, project, {
    type: "answers-carried",
    summary: `Started from last year's answers: ${countOf(filled.length, "answer")} filled in`,
  });
  return { projectId };
});

/** At a first submission, so that the auditor can compare even answers that were typed afresh. */
export async function keepComparison(
  context: Context,
  project: Project,
  answers: StoredReply[],
): Promise<void> {
  const source = await findSource(context, project);
  if (!("projectId" in source) || (await loadState(context, project)).carriedAt) return;
  await recordHistory(context, project, { source, answers, isCarrying: false });
}
