import { DAY_MS } from "#domain/common";

const NUMERIC = /^(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)\b,?(.*)$/;

/** A spreadsheet counts days from here. */
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

export type DateOrder = "day-first" | "month-first";

/** The orders that the dates of a file allow. One date such as 30/11 settles it for them all. */
export function dateOrdersOf(cells: string[]): DateOrder[] {
  const dates = cells.map((cell) => NUMERIC.exec(cell));
  if (dates.some((date) => Number(date?.[1]) > 12)) return ["day-first"];
  if (dates.some((date) => Number(date?.[2]) > 12)) return ["month-first"];
  return ["day-first", "month-first"];
}

function instantOfNumber(number: number): number {
  if (number < 100_000) return SPREADSHEET_EPOCH + number * DAY_MS;
  return number < 1e11 ? number * 1000 : number;
}

/** Milliseconds, good only for comparing rows of one file. What cannot be read is the earliest. */
export function instantOf(cell: string, order: DateOrder): number {
  const [, count] = /^(?:\/Date\()?(\d+(?:\.\d+)?)(?:\)\/)?$/.exec(cell) ?? [];
  if (count) return instantOfNumber(Number(count));
  const [, first, second, year, time] = NUMERIC.exec(cell) ?? [];
  const monthAndDay = order === "day-first" ? `${second}/${first}` : `${first}/${second}`;
  const text = year
    ? `${monthAndDay}/${year} ${time}`
    : cell.replace(/(?<=\d)(?:st|nd|rd|th)\b| at\b/g, "");
  // Without a year, Date.parse finds a date in almost anything.
  return (year || /\d{4}|\d-[a-z]{3}-\d/i.test(text) ? Date.parse(text) : 0) || 0;
}
