import { type Day, plusDays } from "#domain/common";
import { DUE_SOON_DAYS } from "#domain/findings";
import type { ToDoKind } from "./item.ts";

export const DUE_CHOICES = {
  overdue: { label: "Overdue" },
  soon: { label: `Due within ${DUE_SOON_DAYS} days` },
  none: { label: "No date" },
} as const;

export type DueChoice = keyof typeof DUE_CHOICES;

export const DUE_NAMES = Object.keys(DUE_CHOICES) as DueChoice[];

export const MINE = "me";
export const UNASSIGNED = "none";

export const TO_DO_FILTERS = ["search", "kind", "owner", "due"] as const;

export interface ToDoFilter {
  kind?: ToDoKind;
  /** A user's id, `MINE` or `UNASSIGNED`. */
  owner?: string;
  due?: DueChoice;
  search?: string;
}

export function lastDayOfSoon(today: Day): Day {
  return plusDays(today, DUE_SOON_DAYS - 1);
}
