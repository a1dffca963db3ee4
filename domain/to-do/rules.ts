import { clip } from "#domain/common";
import { DAYS_TO_FIX } from "#domain/findings";
import type { Role } from "#domain/tenancy";
import type { ToDoItem, ToDoKind } from "./item.ts";
import { TO_DO_PLANNERS, TO_DO_READERS } from "./roles.ts";

export const MOST_ASSIGNED_AT_ONCE = 100;
export const MOST_EXPORTED = 10_000;

/** An owner is reminded when this many days or fewer are left. */
export const TO_DO_REMINDER_DAYS = 2;

const LONGEST_QUOTED_TITLE = 80;

/** `private.owner_name` applies the same rule to those who own something already. */
export function ownerRoles(kind: ToDoKind): Role[] {
  if (kind === "training") return [];
  return kind === "roadmap" ? TO_DO_READERS : TO_DO_PLANNERS;
}

export function isAssignable({ kind }: Pick<ToDoItem, "kind">): boolean {
  return ownerRoles(kind).length > 0;
}

/** Why an item cannot be given to this person or, with null, to nobody. */
export function ownerProblem(
  item: Pick<ToDoItem, "kind" | "title">,
  owner: { name: string; roles: Role[] } | null,
): string | undefined {
  const title = `“${clip(item.title, LONGEST_QUOTED_TITLE)}”`;
  if (!isAssignable(item)) {
    return `${title} is a course, which belongs to the person who is enrolled in it.`;
  }
  if (!owner || ownerRoles(item.kind).some((role) => owner.roles.includes(role))) return undefined;
  return `${owner.name} is a board member, so can read ${title} but cannot do it.`;
}

/** Why an item's date cannot be moved. */
export function whyDateIsFixed(item: Pick<ToDoItem, "kind" | "is_due_fixed">): string | undefined {
  if (!item.is_due_fixed) return undefined;
  if (item.kind === "question") return "The scheme sets this date, so it cannot be moved here.";
  return `This must be fixed within ${DAYS_TO_FIX} days, so its date cannot be moved.`;
}

/** The same reason, short enough to stand beside the date. */
export function fixedDateLabel({ kind }: Pick<ToDoItem, "kind">): string {
  return kind === "question" ? "Set by the scheme" : `Set by the ${DAYS_TO_FIX}-day rule`;
}
