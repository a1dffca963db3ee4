import type { Context } from "#actions/common";
import { notify } from "#actions/notifications";
import { type Day, countOf, formatDate, joined, oneParagraph } from "#domain/common";
import { groupOf } from "#domain/tenancy";
import { MINE, type ToDoItem, toDoPath, workPath } from "#domain/to-do";
import type { Holder } from "./items.ts";
import type { Owner } from "./owners.ts";

export const DUE_EVENT = "to-do.due";

const MOST_NAMED = 10;
const LONGEST_TITLE = 160;

function lineOf({ kind, title, subject, due_on: dueOn }: ToDoItem): string {
  // Mail names a penetration test's finding only by its reference, which begins the title.
  const name = kind === "pen-test" ? title.split(" ")[0] : oneParagraph(title, LONGEST_TITLE);
  return `${name} (${subject}): ${dueOn ? `due ${formatDate(dueOn)}` : "no due date"}.`;
}

async function tell(
  context: Context,
  holder: Holder,
  { userId, roles: [role], organisationId }: Owner,
  items: ToDoItem[],
  { event, headline }: { event: string; headline: string },
): Promise<void> {
  const [first] = items;
  if (!first || !role) return;
  const group = groupOf(role);
  const isOne = items.length === 1;
  const path = isOne
    ? workPath(first, { group, userId })
    : toDoPath(group, holder.id, { owner: MINE });
  const unnamed = items.length - MOST_NAMED;
  const lines = items.slice(0, MOST_NAMED).map(lineOf);
  await notify(context, {
    event,
    organisationId: holder.id,
    to: [{ role, organisationId, userId, path }],
    subject: `${holder.name}: ${headline}`,
    body: joined("\n", ...lines, unnamed > 0 && `And ${unnamed} more.`),
    linkLabel: isOne ? "Open it" : "Open your to-do list",
  });
}

export function tellAssigned(
  context: Context,
  holder: Holder,
  owner: Owner,
  items: ToDoItem[],
): Promise<void> {
  const headline = `${countOf(items.length, "thing")} for you to do`;
  return tell(context, holder, owner, items, { event: "to-do.assigned", headline });
}

export function tellRescheduled(
  context: Context,
  holder: Holder,
  owner: Owner,
  item: ToDoItem,
): Promise<void> {
  const headline = "a due date of yours has changed";
  return tell(context, holder, owner, [item], { event: "to-do.rescheduled", headline });
}

export function tellDue(
  context: Context,
  holder: Holder,
  owner: Owner,
  { items, day }: { items: ToDoItem[]; day: Day },
): Promise<void> {
  const when = day === context.today ? "today" : `on ${formatDate(day)}`;
  const headline = `${countOf(items.length, "thing")} of yours due ${when}`;
  return tell(context, holder, owner, items, { event: DUE_EVENT, headline });
}
