import type { Context } from "#actions/common";
import type { QuestionSetContent } from "#domain/question-sets";

/** Stores a version unless it is there already: projects rely on a version never changing. */
export async function installQuestionSet(
  { tx }: Context,
  projectTypeId: string,
  content: QuestionSetContent,
): Promise<void> {
  const set = await tx
    .insertInto("question_set")
    .values({
      project_type_id: projectTypeId,
      version: content.version,
      name: content.name,
      state: "LIVE",
      requirements_version: content.requirementsVersion,
      effective_from: content.effectiveFrom,
      rules: JSON.stringify(content.rules),
      declaration: content.declaration,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!set) return;

  const categories = content.categories.map(({ slug, name, description }, position) => ({
    question_set_id: set.id,
    slug,
    name,
    description,
    position,
  }));
  const questions = content.categories.flatMap((category) =>
    category.questions.map((question) => ({
      question_set_id: set.id,
      category_slug: category.slug,
      number: question.number,
      topic_key: question.topicKey,
      question: question.question,
      guidance: question.guidance,
      example_answer: question.exampleAnswer,
      marking_guidance: question.markingGuidance,
      answer_type: JSON.stringify(question.answerType),
      shown_when: question.shownWhen ? JSON.stringify(question.shownWhen) : null,
      optional: question.optional ?? false,
      evidence: question.evidence ?? "No",
      automatic_fail_on: question.automaticFailOn ?? [],
    })),
  );
  await tx.insertInto("question_category").values(categories).execute();
  await tx.insertInto("question").values(questions).execute();
}
