import { type Day, formatDate, plusMonths } from "#domain/common";

const MOST_MONTHS_AHEAD = 12;

/** For the day on which what is quoted or ordered begins. */
export function startProblem(startsOn: Day, today: Day): string | undefined {
  const latest = plusMonths(today, MOST_MONTHS_AHEAD);
  if (startsOn >= today && startsOn <= latest) return undefined;
  return `Choose a start date from today to ${formatDate(latest)}.`;
}
