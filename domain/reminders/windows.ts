import { type Day, countOf, daysBetween, plusDays } from "#domain/common";
import { EXPIRY_WARNING_DAYS } from "#domain/projects";

const INACTIVITY_DAYS = 14;

/** A project that was last touched on or before this day is due a reminder. */
export function idleSince(today: Day): Day {
  return plusDays(today, -INACTIVITY_DAYS);
}

/** The expiry dates that are due a warning: not yet reached, and under 30 days away. */
export function warningWindow(today: Day): { first: Day; last: Day } {
  return { first: plusDays(today, 1), last: plusDays(today, EXPIRY_WARNING_DAYS - 1) };
}

/** "tomorrow", or "in 12 days". */
export function howSoon(day: Day, today: Day): string {
  const days = daysBetween(today, day);
  return days === 1 ? "tomorrow" : `in ${countOf(days, "day")}`;
}
