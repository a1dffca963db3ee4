import { isDay } from "./days.ts";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const INSTANT =
  /^(\d{4}-\d\d-\d\d)T(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:\d\d)$/;

/** An ISO 8601 time that says its offset, since one without is ambiguous. */
export function isInstant(text: string): boolean {
  return isDay(INSTANT.exec(text)?.[1] ?? "") && !Number.isNaN(Date.parse(text));
}
