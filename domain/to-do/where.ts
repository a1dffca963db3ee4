import { type Day, asPattern } from "#domain/common";
import { type DueChoice, MINE, type ToDoFilter, UNASSIGNED, lastDayOfSoon } from "./filter.ts";

interface Comparison<Value> {
  _eq?: Value;
  _gte?: Value;
  _lte?: Value;
  _ilike?: Value;
  _is_null?: boolean;
}

type TextColumn = "organisation_id" | "kind" | "title" | "subject" | "owner_id" | "owner_name";

export interface ToDoWhere extends Partial<Record<TextColumn, Comparison<string>>> {
  _or?: ToDoWhere[];
  due_on?: Comparison<Day>;
  is_overdue?: Comparison<boolean>;
}

function ownedBy(owner: string, userId: string): ToDoWhere {
  if (owner === UNASSIGNED) return { owner_name: { _is_null: true } };
  return { owner_id: { _eq: owner === MINE ? userId : owner } };
}

function dueWhen(due: DueChoice, today: Day): ToDoWhere {
  if (due === "overdue") return { is_overdue: { _eq: true } };
  if (due === "none") return { due_on: { _is_null: true } };
  return { due_on: { _gte: today, _lte: lastDayOfSoon(today) } };
}

function mentioning(search: string): ToDoWhere {
  const like = { _ilike: asPattern(search) };
  return { _or: [{ title: like }, { subject: like }, { owner_name: like }] };
}

/** actions/to-do/matching.ts selects the same items for an export. */
export function toDoWhere(
  organisationId: string,
  { kind, owner, due, search }: ToDoFilter,
  { userId, today }: { userId: string; today: Day },
): ToDoWhere {
  return {
    organisation_id: { _eq: organisationId },
    ...(kind && { kind: { _eq: kind } }),
    ...(owner && ownedBy(owner, userId)),
    ...(due && dueWhen(due, today)),
    ...(search && mentioning(search)),
  };
}
