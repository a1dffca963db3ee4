import type { SelectQueryBuilder } from "kysely";
import type { CallerContext, Context, Row } from "#actions/common";
import { lockTrustedProject } from "#actions/projects";
import { isWithinReach } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import { TO_DO_ORDER, type ToDoItem } from "#domain/to-do";
import type { Tables } from "../generated/tables.ts";

export type Holder = Pick<Row<"organisation">, "id" | "name">;
export type ItemQuery = SelectQueryBuilder<Tables, "to_do_item", ToDoItem>;

export function findHolder({ tx }: Context, id: string): Promise<Holder | undefined> {
  return tx
    .selectFrom("organisation")
    .select(["id", "name"])
    .where("id", "=", id)
    .executeTakeFirst();
}

/** The organisation whose list it is. A missing one and another tenant's get the same answer. */
export async function readHolder(context: CallerContext, id: string): Promise<Holder> {
  const holder = await findHolder(context, id);
  if (holder && isWithinReach(context.caller, holder.id)) return holder;
  throw new Refusal("Organisation not found.", "not-found");
}

/** One organisation's items, worst and soonest first. */
export function selectItems({ tx }: Context, organisationId: string): ItemQuery {
  let query = tx.selectFrom("to_do_item").selectAll().where("organisation_id", "=", organisationId);
  for (const [column, direction] of TO_DO_ORDER) query = query.orderBy(column, direction);
  return query.$castTo<ToDoItem>();
}

function notOnList(missing: number, asked: number): Refusal {
  const words =
    asked === 1
      ? "This item is not on the list. It may have been done."
      : `Nothing was changed, since the list no longer has ${missing} of these ${asked} items.`;
  return new Refusal(words, "not-found");
}

/** Locks the items' projects, in one order for every caller, and then reads them as they stand. */
export async function lockItems(
  context: Context,
  holder: Holder,
  ids: string[],
): Promise<[ToDoItem, ...ToDoItem[]]> {
  const asked = [...new Set(ids.map((id) => id.toLowerCase()))];
  const query = selectItems(context, holder.id).where("id", "in", asked);
  const projectIds = new Set((await query.execute()).flatMap((item) => item.project_id ?? []));
  for (const id of [...projectIds].toSorted((first, second) => first - second)) {
    await lockTrustedProject(context, id);
  }
  const items = await query.execute();
  const [first, ...others] = items;
  if (first && items.length >= asked.length) return [first, ...others];
  throw notOnList(asked.length - items.length, asked.length);
}
