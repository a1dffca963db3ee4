import { type Day, daysBetween } from "#domain/common";
import { type Severity, timeLeftInWords } from "#domain/findings";

export const TO_DO_KINDS = {
  question: { label: "Returned questions", singular: "Returned question" },
  scan: { label: "Scan fixes", singular: "Scan fix" },
  "pen-test": { label: "Pen test findings", singular: "Pen test finding" },
  roadmap: { label: "Roadmap steps", singular: "Roadmap step" },
  training: { label: "Training", singular: "Course" },
} as const;

export type ToDoKind = keyof typeof TO_DO_KINDS;

export const TO_DO_KIND_NAMES = Object.keys(TO_DO_KINDS) as ToDoKind[];

/** Their sources keep no owner and remind nobody that a date is near, so the list does both. */
export const LIST_PLANNED_KINDS: ToDoKind[] = ["question", "scan", "pen-test"];

/** A row of the view to_do_item, whose columns Postgres cannot mark as required. */
export interface ToDoItem {
  id: string;
  organisation_id: string;
  project_id: number | null;
  project_type_id: string | null;
  kind: ToDoKind;
  title: string;
  subject: string;
  page: string;
  severity: Severity | null;
  findings: number | null;
  known_exploited: boolean;
  owner_id: string | null;
  owner_name: string | null;
  due_on: Day | null;
  is_due_fixed: boolean;
}

/** Worst and soonest first. The id makes pages stable. */
export const TO_DO_ORDER = [
  ["urgency", "asc"],
  ["weight", "desc"],
  ["due_on", "asc"],
  ["title", "asc"],
  ["id", "asc"],
] as const;

export function dueInWords(dueOn: Day | null, today: Day): string {
  return dueOn ? timeLeftInWords(daysBetween(today, dueOn)) : "No date";
}
