import { type Context, type Row, takeLock } from "#actions/common";
import { Refusal } from "#domain/common";
import { versionInUse } from "#domain/question-sets";

function versionsOf({ tx }: Context, projectTypeId: string): Promise<Row<"question_set">[]> {
  return tx
    .selectFrom("question_set")
    .selectAll()
    .where("project_type_id", "=", projectTypeId)
    .execute();
}

/** A type's LIVE versions. Nobody else can add one until this transaction ends. */
export async function lockVersions(
  context: Context,
  projectTypeId: string,
): Promise<Row<"question_set">[]> {
  await takeLock(context, `question sets of ${projectTypeId}`);
  return versionsOf(context, projectTypeId);
}

/** The version that a project starting today takes, and then keeps. */
export async function currentQuestionSet(
  context: Context,
  projectTypeId: string,
): Promise<Row<"question_set">> {
  const set = versionInUse(await versionsOf(context, projectTypeId), context.today);
  if (!set) throw new Refusal("No question set has been published for this type of project.");
  return set;
}
