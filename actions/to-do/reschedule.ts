import { type Context, defineAction } from "#actions/common";
import { type Day, refuseIf } from "#domain/common";
import { dueDateProblem } from "#domain/security-results";
import { type ToDoItem, rescheduleToDoInput, whyDateIsFixed } from "#domain/to-do";
import { type Holder, lockItems, readHolder } from "./items.ts";
import { tellRescheduled } from "./news.ts";
import { findOwner } from "./owners.ts";
import { moveCourse, planStep, storePlans } from "./plans.ts";

/** Where no clock runs, a date of the organisation's own, within a roadmap step's limits. */
async function setTarget(
  context: Context,
  holder: Holder,
  item: ToDoItem,
  dueOn: Day | null,
): Promise<void> {
  refuseIf(dueDateProblem(dueOn, item.due_on, context.today));
  await storePlans(context, [item], { due_on: dueOn });
  const owner = await findOwner(context, holder.id, item.owner_id);
  if (owner) await tellRescheduled(context, holder, owner, { ...item, due_on: dueOn });
}

export const rescheduleToDo = defineAction(rescheduleToDoInput, async (context, input) => {
  const holder = await readHolder(context, input.organisationId);
  const [item] = await lockItems(context, holder, [input.itemId]);
  const dueOn = input.dueOn ?? null;
  if (dueOn === item.due_on) return { changed: 0 };
  refuseIf(whyDateIsFixed(item));
  if (item.kind === "roadmap") await planStep(context, item, { dueOn });
  else if (item.kind === "training") await moveCourse(context, item, dueOn);
  else await setTarget(context, holder, item, dueOn);
  return { changed: 1 };
});
