import { ACTOR_NAME, type Context, type Row, defineAction } from "#actions/common";
import { type Project, ownedBy, recordActivity } from "#actions/projects";
import { type StoredReply, lockAnswers } from "#actions/question-sets";
import { Refusal, listOf } from "#domain/common";
import { isComplete } from "#domain/question-sets";
import {
  confirmSectionInput,
  revisionsOf,
  sectionReplies,
  sectionRevision,
  sectionStanding,
  unconfirmedProblem,
} from "#domain/renewal";
import { loadState, lockUnsent } from "./load.ts";

function categoriesOf({ tx }: Context, setId: string): Promise<Row<"question_category">[]> {
  return tx
    .selectFrom("question_category")
    .selectAll()
    .where("question_set_id", "=", setId)
    .orderBy("position")
    .execute();
}

function confirmationsOf(
  { tx }: Context,
  project: Project,
): Promise<Row<"ce_section_confirmation">[]> {
  return tx
    .selectFrom("ce_section_confirmation")
    .selectAll()
    .where("project_id", "=", project.id)
    .execute();
}

/** Why a renewal cannot be signed or sent. A returned question is answered anew, so needs none. */
export async function confirmationProblem(
  context: Context,
  project: Project,
  answers: StoredReply[],
): Promise<string | undefined> {
  const { questionSetId, round, carriedAt } = await loadState(context, project);
  if (!carriedAt || round > 0) return undefined;
  const categories = await categoriesOf(context, questionSetId);
  return unconfirmedProblem(categories, answers, await confirmationsOf(context, project));
}

function requireReady(name: string, section: StoredReply[], revision: string): void {
  if (section.length === 0) throw new Refusal(`${name} does not apply, so it needs no confirming.`);
  if (sectionRevision(section) !== revision) {
    throw new Refusal(`${name} changed while you were reading. Check it, then confirm again.`);
  }
  const numbers = section
    .filter((reply) => !isComplete(reply))
    .map((reply) => reply.question_number);
  if (numbers.length > 0) {
    throw new Refusal(`Finish ${name} first. Still to answer: ${listOf(numbers)}.`);
  }
}

export const confirmSection = defineAction(confirmSectionInput, async (context, input) => {
  const { projectId, section: slug, revision } = input;
  const { project, questionSetId, carriedAt } = await lockUnsent(context, projectId);
  if (!carriedAt) {
    throw new Refusal("Only an assessment that started from last year's answers is confirmed.");
  }
  const category = (await categoriesOf(context, questionSetId)).find((each) => each.slug === slug);
  if (!category) throw new Refusal("Section not found.", "not-found");
  const section = sectionReplies(await lockAnswers(context, project), slug);
  requireReady(category.name, section, revision);
  // Two colleagues can press at once. The first one's word stands.
  const standing = sectionStanding(slug, section, await confirmationsOf(context, project));
  if (standing.isConfirmed) return { projectId };

  await context.tx
    .insertInto("ce_section_confirmation")
    .values({
      ...ownedBy(project),
      category_slug: slug,
      revisions: JSON.stringify(revisionsOf(section)),
      confirmed_by_id: context.caller.userId,
      confirmed_by_name: ACTOR_NAME,
      confirmed_at: context.now,
    })
    .execute();
  await recordActivity(context, project, {
    type: "section-confirmed",
    summary: `Section confirmed: ${category.name}`,
  });
  return { projectId };
});
