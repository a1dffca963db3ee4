import { type Day, MINUTE_MS, TIME_ZONE, formatTime } from "#domain/common";
import { daysTouched } from "./day-ranges.ts";
import { DAY_MINUTES, londonInstantFrom } from "./london-time.ts";

/** The kind of an entry that has no project. */
export const TIME_OFF = "time-off";

/** The kind of a tester's days on a penetration test or a retest. */
export const TESTING_DAYS = "pen-test";

export function titleOf({ kind, title }: { kind: string; title: string | null }): string {
  return title ?? (kind === TIME_OFF ? "Time off" : "Appointment");
}

/** It includes its start and not its end, so one can begin as another ends. */
export interface Span<Instant = Date> {
  starts_at: Instant;
  ends_at: Instant;
}

export function overlaps(first: Span, second: Span): boolean {
  return first.starts_at < second.ends_at && second.starts_at < first.ends_at;
}

export function spanFrom(starts_at: Date, minutes: number): Span {
  return { starts_at, ends_at: new Date(starts_at.getTime() + minutes * MINUTE_MS) };
}

export function wholeDays(first: Day, last: Day): Span {
  return { starts_at: londonInstantFrom(first, 0), ends_at: londonInstantFrom(last, DAY_MINUTES) };
}

const longDate = new Intl.DateTimeFormat("en-GB", { timeZone: TIME_ZONE, dateStyle: "full" });

/** "Monday 4 January 2027". */
export function formatLongDay(day: Day): string {
  // Only some runtimes put a comma after the weekday.
  return longDate.format(new Date(`${day}T12:00:00Z`)).replace(",", "");
}

export function fillsItsDays(span: Span<Date | string>): boolean {
  const { first_day, last_day } = daysTouched(span);
  const days = wholeDays(first_day, last_day);
  return (
    new Date(span.starts_at).getTime() === days.starts_at.getTime() &&
    new Date(span.ends_at).getTime() === days.ends_at.getTime()
  );
}

/** "Monday 4 January 2027, 9:00 am to 12:00 pm", or just the days for one that fills them. */
export function formatSpan(span: Span<Date | string>): string {
  const { first_day, last_day } = daysTouched(span);
  const [first, last] = [formatLongDay(first_day), formatLongDay(last_day)];
  if (fillsItsDays(span)) return first === last ? first : `${first} to ${last}`;
  const endDay = first === last ? "" : `${last}, `;
  return `${first}, ${formatTime(span.starts_at)} to ${endDay}${formatTime(span.ends_at)}`;
}
