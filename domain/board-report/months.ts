import { type Day, formatDate, plusDays, plusMonths } from "#domain/common";

/** A calendar month as YYYY-MM, which sorts and compares as text. */
export type Month = string;

export const MONTH_PATTERN = /^\d{4}-(0[1-9]|1[0-2])$/;
const MOST_MONTHS_BACK = 60;
/** How many months a chart shows, with the report's own. */
export const CHART_MONTHS = 6;

/** The days that a report covers. */
export interface Period {
  month: Month;
  firstDay: Day;
  /** The month's last day, or today while the month is still running. */
  lastDay: Day;
  /** The last day of the month before, with which it is compared. */
  dayBefore: Day;
  isPartial: boolean;
}

export function monthOf(day: Day): Month {
  return day.slice(0, "YYYY-MM".length);
}

export function firstDayOf(month: Month): Day {
  return `${month}-01`;
}

export function monthsAfter(month: Month, months: number): Month {
  return monthOf(plusMonths(firstDayOf(month), months));
}

/** Oldest first. */
export function monthsUpTo(month: Month, count: number): Month[] {
  return Array.from({ length: count }, (_, index) => monthsAfter(month, index + 1 - count));
}

export function periodOf(month: Month, today: Day): Period {
  const firstDay = firstDayOf(month);
  const isPartial = monthOf(today) === month;
  const lastDay = isPartial ? today : plusDays(plusMonths(firstDay, 1), -1);
  return { month, firstDay, lastDay, dayBefore: plusDays(firstDay, -1), isPartial };
}

export function isWithin({ firstDay, lastDay }: Period, day: Day | null): boolean {
  return day !== null && day >= firstDay && day <= lastDay;
}

/** "November 2026", or "Nov 2026". */
export function monthName(month: Month, length: "long" | "short" = "long"): string {
  const style = { month: length, year: "numeric", timeZone: "UTC" } as const;
  return new Date(firstDayOf(month)).toLocaleDateString("en-GB", style);
}

/** "Board report November 2026", with the last day covered if the month is unfinished. */
export function reportTitle({ month, lastDay, isPartial }: Period): string {
  const title = `Board report ${monthName(month)}`;
  return isPartial ? `${title}, to ${formatDate(lastDay).replaceAll("/", "-")}` : title;
}

/** Newest first, from this month. */
export function reportableMonths(today: Day): Month[] {
  return monthsUpTo(monthOf(today), MOST_MONTHS_BACK + 1).toReversed();
}

export function monthProblem(month: Month, today: Day): string | undefined {
  if (month > monthOf(today)) return "That month has not begun yet.";
  const earliest = monthsAfter(monthOf(today), -MOST_MONTHS_BACK);
  return month < earliest
    ? `A report can go back ${MOST_MONTHS_BACK} months, to ${monthName(earliest)}.`
    : undefined;
}
