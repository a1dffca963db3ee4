import { type Context, defineAction } from "#actions/common";
import { Refusal, refuseIf } from "#domain/common";
import { type ToDoItem, assignToDoInput, ownerProblem } from "#domain/to-do";
import { type Holder, lockItems, readHolder } from "./items.ts";
import { tellAssigned } from "./news.ts";
import { type Owner, findOwner } from "./owners.ts";
import { planStep, storePlans } from "./plans.ts";

async function requireOwner(context: Context, holder: Holder, id: string): Promise<Owner> {
  const owner = await findOwner(context, holder.id, id);
  if (owner) return owner;
  const people = `someone at ${holder.name} or its partner`;
  throw new Refusal(`The owner must be ${people} who can see this list.`, "invalid-input");
}

function isChange(item: ToDoItem, owner: Owner | null): boolean {
  return owner ? item.owner_id !== owner.userId : item.owner_name !== null;
}

export const assignToDo = defineAction(assignToDoInput, async (context, input) => {
  const holder = await readHolder(context, input.organisationId);
  const items = await lockItems(context, holder, input.itemIds);
  const owner = input.ownerId ? await requireOwner(context, holder, input.ownerId) : null;
  for (const item of items) refuseIf(ownerProblem(item, owner));

  const ownerId = owner?.userId ?? null;
  const changed = items.filter((item) => isChange(item, owner));
  const steps = changed.filter(({ kind }) => kind === "roadmap");
  const others = changed.filter(({ kind }) => kind !== "roadmap");
  for (const step of steps) await planStep(context, step, { ownerId });
  await storePlans(context, others, { owner_id: ownerId });
  if (owner) await tellAssigned(context, holder, owner, others);
  return { changed: changed.length };
});
