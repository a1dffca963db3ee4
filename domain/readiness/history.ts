import { type Day, plusDays } from "#domain/common";
import { READINESS_CONTROLS } from "./controls.ts";

/** Two years and a little, so that it spans two renewals. */
export const HISTORY_DAYS = 800;

type Column = (typeof READINESS_CONTROLS)[number]["column"];

export type HistoryDay = { day: Day } & Record<Column | "status", string>;

export type HistoryPeriod<Row> = Row & { lastDay: Day };

function isAlike(one: HistoryDay, other: HistoryDay): boolean {
  return READINESS_CONTROLS.every(({ column }) => one[column] === other[column]);
}

/** Joins runs of like days, given in order. A day with no record ends a run. */
export function periodsOf<Row extends HistoryDay>(days: Row[]): HistoryPeriod<Row>[] {
  const periods: HistoryPeriod<Row>[] = [];
  for (const row of days) {
    const last = periods.at(-1);
    if (last && plusDays(last.lastDay, 1) === row.day && isAlike(last, row)) last.lastDay = row.day;
    else periods.push({ ...row, lastDay: row.day });
  }
  return periods;
}
