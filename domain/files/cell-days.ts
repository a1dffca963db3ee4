import { type Day, isDay, plusDays } from "#domain/common";

const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );

const TIME =
  /(?:T|,? )\d{1,2}:\d{2}(?::\d{2}(?:\.\d+)?)? ?(?:[ap]m)? ?(?:Z|UTC|GMT|[+-]\d\d:?\d\d)?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i;
const YEAR_FIRST = /^(\d{4})[/.-](\d{1,2})[/.-](\d{1,2})$/;
const COMPACT = /^(20\d\d)(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(\d{1,2})(?:st|nd|rd|th)?[ /-]?([a-z]{3,9})[.,]?[ /-]?(\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})$/i;

/** A date whose cell has lost its format: days since this one. Five digits reach 1982 to 2064. */
const SERIAL = /^([345]\d{4})(?:\.\d+)?$/;
const SERIAL_EPOCH = "1899-12-30";

function dayFrom(year = "", month = "", date = ""): Day | undefined {
  const day = [year.padStart(4, "20"), month.padStart(2, "0"), date.padStart(2, "0")].join("-");
  return isDay(day) ? day : undefined;
}

function monthNamed(name = ""): string {
  return String(MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1);
}

function datePart(cell: string): string {
  return cell.replace(WEEKDAY, "").replace(TIME, "");
}

/** Reads a date as people and spreadsheets write it. Where order is in doubt, the day is first. */
export function dayInCell(cell: string): Day | undefined {
  const text = datePart(cell);
  let parts = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (parts) return dayFrom(parts[1], parts[2], parts[3]);
  parts = YEAR_LAST.exec(text);
  if (parts) return dayFrom(parts[3], parts[2], parts[1]);
  parts = DAY_THEN_NAME.exec(text);
  if (parts) return dayFrom(parts[3], monthNamed(parts[2]), parts[1]);
  parts = NAME_THEN_DAY.exec(text);
  if (parts) return dayFrom(parts[3], monthNamed(parts[1]), parts[2]);
  parts = SERIAL.exec(text);
  return parts ? plusDays(SERIAL_EPOCH, Number(parts[1])) : undefined;
}

/** The day that a cell would mean with its month first, where that differs from our reading. */
export function monthFirstDay(cell: string): Day | undefined {
  const parts = YEAR_LAST.exec(datePart(cell));
  const day = parts ? dayFrom(parts[3], parts[1], parts[2]) : undefined;
  return day === dayInCell(cell) ? undefined : day;
}

/** Whether a cell can only be month first, which puts the order of its file's others in doubt. */
export function isMonthFirst(cell: string): boolean {
  return !dayInCell(cell) && monthFirstDay(cell) !== undefined;
}
