import type { Context, Row } from "#actions/common";
import { Refusal } from "#domain/common";

/** The version that a project starting today takes, and then keeps. */
export async function currentQuestionSet(
  { tx, today }: Context,
  projectTypeId: string,
): Promise<Row<"question_set">> {
  const live = await tx
    .selectFrom("question_set")
    .selectAll()
    .where("project_type_id", "=", projectTypeId)
    .where("state", "=", "LIVE")
    .orderBy("effective_from", "desc")
    .execute();
  // A project dated before every version takes the oldest.
  const set = live.find(({ effective_from }) => effective_from <= today) ?? live.at(-1);
  if (!set) throw new Refusal("No question set has been published for this type of project.");
  return set;
}
