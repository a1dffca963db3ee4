import { type Day, HOUR_MS, TIME_ZONE, parseTypedDate } from "#domain/common";

const TYPED = /^(?:(\S+?),?\s+)?([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?$/;

const clock = new Intl.DateTimeFormat("en-GB", {
  timeZone: TIME_ZONE,
  dateStyle: "short",
  timeStyle: "medium",
  hourCycle: "h23",
});

/** "31/12/2026 14:05:09" in UK time. It has seconds, for comparing with a defender's logs. */
export function formatInstant(instant: string): string {
  return clock.format(new Date(instant)).replace(",", "");
}

/**
 * Reads "dd/mm/yyyy hh:mm", or "hh:mm" for today, as UK time. Seconds are optional. When the clocks
 * go back, an hour comes twice and this gives the first.
 */
export function parseTypedInstant(text: string, today: Day): string | undefined {
  const [, date, hours, minutes, seconds = "00"] = TYPED.exec(text.trim()) ?? [];
  const day = date ? parseTypedDate(date) : today;
  if (!hours || !day) return undefined;
  const time = `${hours.padStart(2, "0")}:${minutes}:${seconds}`;
  const inWinter = Date.parse(`${day}T${time}Z`);
  return [inWinter - HOUR_MS, inWinter]
    .map((each) => new Date(each).toISOString())
    .find((each) => formatInstant(each).endsWith(time));
}
