import { type Day, formatDate, plusDays, plusMonths, weekdayOf } from "#domain/common";
import type { Role } from "#domain/tenancy";

/** By the number that is stored. */
export const WEEKDAYS = [
  "Sunday",
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
];

/** The next such weekday, from one to seven days ahead. */
export function nextWeeklyScan(weekday: number, today: Day): Day {
  return plusDays(today, ((weekday - weekdayOf(today) + 6) % 7) + 1);
}

/** The first of the month after the last on-demand scan. Undefined once that day has come. */
export function nextOnDemandScan(usedOn: Day | null | undefined, today: Day): Day | undefined {
  if (!usedOn) return undefined;
  const offeredOn = plusMonths(`${usedOn.slice(0, 7)}-01`, 1);
  return offeredOn > today ? offeredOn : undefined;
}

/** The firm can always scan, as it must to confirm a fix, and that costs the client nothing. */
export function usesUpMonth(role: Role): boolean {
  return role !== "platform-admin";
}

export function whyNotOnDemand(
  role: Role,
  usedOn: Day | null | undefined,
  today: Day,
): string | undefined {
  const next = usesUpMonth(role) && nextOnDemandScan(usedOn, today);
  if (!next) return undefined;
  return (
    `This month's on-demand scan has been used. The next is offered on ${formatDate(next)}. ` +
    "To check a fix sooner, choose a weekly day or ask a platform admin to scan."
  );
}

export function mayBeRetried(state: string | undefined): boolean {
  return state === "failed" || state === "cancelled";
}
