import type { CallerContext } from "#actions/common";
import { asPattern } from "#domain/common";
import { MINE, type ToDoFilter, UNASSIGNED, lastDayOfSoon } from "#domain/to-do";
import { type ItemQuery, selectItems } from "./items.ts";

/** `toDoWhere` in domain/to-do selects the same items for the page. */
export function selectMatching(
  context: CallerContext,
  organisationId: string,
  { kind, owner, due, search }: ToDoFilter,
): ItemQuery {
  const { caller, today } = context;
  let query = selectItems(context, organisationId);
  if (kind) query = query.where("kind", "=", kind);
  if (owner === UNASSIGNED) query = query.where("owner_name", "is", null);
  else if (owner) query = query.where("owner_id", "=", owner === MINE ? caller.userId : owner);
  if (due === "overdue") query = query.where("is_overdue", "=", true);
  if (due === "none") query = query.where("due_on", "is", null);
  if (due === "soon") {
    query = query.where("due_on", ">=", today).where("due_on", "<=", lastDayOfSoon(today));
  }
  if (!search) return query;
  const pattern = asPattern(search);
  return query.where((is) =>
    is("title", "ilike", pattern)
      .or("subject", "ilike", pattern)
      .or("owner_name", "ilike", pattern),
  );
}
