import { type AnyObjectSchema, object } from "yup";
import { type Day, dayField, formatDate, isDay, noteField, plusDays } from "#domain/common";
import { type FindingStatus, MOST_DAYS_ACCEPTED } from "./statuses.ts";

/** `private.limit_finding_changes` enforces it. */
export const MOST_CHANGED_AT_ONCE = 5000;

export type StatusChange = "accept" | "fix" | "reopen";

/** What a person can do to a finding. Accepting one again replaces its reason and end date. */
export const STATUS_CHANGES: Record<StatusChange, { from: FindingStatus[]; to: FindingStatus }> = {
  accept: { from: ["Open", "Mitigated"], to: "Mitigated" },
  fix: { from: ["Open", "Mitigated"], to: "Remediated" },
  reopen: { from: ["Mitigated", "Remediated"], to: "Open" },
};

/** Those that apply to at least one of the statuses. */
export function changesFrom(statuses: FindingStatus[]): StatusChange[] {
  return (Object.keys(STATUS_CHANGES) as StatusChange[]).filter((change) =>
    STATUS_CHANGES[change].from.some((status) => statuses.includes(status)),
  );
}

export interface Acceptance {
  accepted_reason: string;
  accepted_until: Day;
}

/** `private.guard_finding_status` holds every client to the same rules. */
export function acceptanceInput(today: Day): AnyObjectSchema {
  const latest = plusDays(today, MOST_DAYS_ACCEPTED);
  return object({
    accepted_reason: noteField(),
    accepted_until: dayField().test(
      "within-a-year",
      `Enter a date from today to ${formatDate(latest)}`,
      (day) => !day || !isDay(day) || (day >= today && day <= latest),
    ),
  });
}
