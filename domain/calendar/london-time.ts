import { type Day, HOUR_MS, MINUTE_MS, TIME_ZONE } from "#domain/common";

export const DAY_MINUTES = 24 * 60;

const londonHour = new Intl.DateTimeFormat("en-GB", {
  timeZone: TIME_ZONE,
  hour: "numeric",
  hourCycle: "h23",
});

function isSummerTime(instant: Date): boolean {
  return Number(londonHour.format(instant)) !== instant.getUTCHours();
}

/**
 * The instant at which London's clocks show a time, given in minutes after midnight. The hour that
 * they skip in spring has none, and the hour that they repeat in autumn gives its first.
 */
export function londonInstant(day: Day, minutes: number): Date | undefined {
  const inWinter = new Date(Date.parse(`${day}T00:00:00Z`) + minutes * MINUTE_MS);
  const inSummer = new Date(inWinter.getTime() - HOUR_MS);
  if (isSummerTime(inSummer)) return inSummer;
  return isSummerTime(inWinter) ? undefined : inWinter;
}

/** The first instant at which the clocks show this time or a later one. */
export function londonInstantFrom(day: Day, minutes: number): Date {
  return londonInstant(day, minutes) ?? londonInstantFrom(day, minutes + 1);
}
