import { type Day, plusDays } from "#domain/common";
import type { Severity } from "#domain/findings";

export type TrendRow = Record<Severity, number> & { day: Day };

export interface TrendPoint extends TrendRow {
  /** The counts are an earlier day's, since nothing changed on this one. */
  isCarried: boolean;
}

/**
 * A point for each of the last `days` days, from rows kept only for days of change.
 * Days before the first row are left out, as nothing is known of them.
 */
export function dailyTrend(rows: TrendRow[], today: Day, days: number): TrendPoint[] {
  const oldestFirst = rows.toSorted((a, b) => a.day.localeCompare(b.day));
  const newest = oldestFirst.at(-1)?.day ?? today;
  // The reader's clock may be behind the server's.
  const end = newest > today ? newest : today;
  const start = plusDays(end, 1 - days);
  const changes = new Map(rows.map((row) => [row.day, row]));
  let known = oldestFirst.findLast(({ day }) => day < start);
  const points: TrendPoint[] = [];
  for (let day = start; day <= end; day = plusDays(day, 1)) {
    known = changes.get(day) ?? known;
    if (known) points.push({ ...known, day, isCarried: known.day !== day });
  }
  return points;
}
