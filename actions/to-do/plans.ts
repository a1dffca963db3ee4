import type { CallerContext, Context } from "#actions/common";
import { planRoadmapItem } from "#actions/security-results";
import { changeEnrolment } from "#actions/training";
import { type Day, Refusal } from "#domain/common";
import type { ToDoItem } from "#domain/to-do";

function projectOf({ id, project_id: projectId }: ToDoItem): number {
  if (projectId === null) throw new Error(`To-do item ${id} has no project.`);
  return projectId;
}

/** For items whose source keeps no plan. What is not given stays as it is. */
export async function storePlans(
  { tx }: Context,
  items: ToDoItem[],
  change: { owner_id: string | null } | { due_on: Day | null },
): Promise<void> {
  if (items.length === 0) return;
  const plans = items.map((item) => ({
    organisation_id: item.organisation_id,
    project_id: projectOf(item),
    item_id: item.id,
    kind: item.kind,
    ...change,
  }));
  await tx
    .insertInto("to_do_plan")
    .values(plans)
    .onConflict((conflict) => conflict.columns(["organisation_id", "item_id"]).doUpdateSet(change))
    .execute();
}

/** Through the roadmap's own action, so that its rules, timeline and mail all apply. */
export async function planStep(
  context: CallerContext,
  step: ToDoItem,
  change: { ownerId: string | null } | { dueOn: Day | null },
): Promise<void> {
  const keepsName = step.owner_id === null && "dueOn" in change;
  const input = await planRoadmapItem.parse({
    projectId: projectOf(step),
    itemId: step.id,
    ownerId: step.owner_id,
    ownerName: keepsName ? step.owner_name : null,
    dueOn: step.due_on,
    ...change,
  });
  await planRoadmapItem.run(context, input);
}

/** Likewise through training's own action, which also takes the yearly repeat. */
export async function moveCourse(
  context: CallerContext,
  { id: enrolmentId }: ToDoItem,
  dueOn: Day | null,
): Promise<void> {
  if (dueOn === null) throw new Refusal("A course must have a due date.", "invalid-input");
  const { repeatsYearly } = await context.tx
    .selectFrom("training_enrolment")
    .select("repeats_yearly as repeatsYearly")
    .where("id", "=", enrolmentId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  await changeEnrolment.run(context, { enrolmentId, dueOn, repeatsYearly });
}
