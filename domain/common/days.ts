import { addDays } from "date-fns/addDays";
import { addMonths } from "date-fns/addMonths";
import { differenceInCalendarDays } from "date-fns/differenceInCalendarDays";

/** A calendar day as YYYY-MM-DD, which sorts and compares as text. */
export type Day = string;

export const TIME_ZONE = "Europe/London";

// Canadian English is the locale that writes YYYY-MM-DD.
const londonDate = new Intl.DateTimeFormat("en-CA", { timeZone: TIME_ZONE });

/** The day that it is in London at an instant, wherever the server or the browser is. */
export function dayOf(instant: Date | string): Day {
  return londonDate.format(new Date(instant));
}

// Noon, so that no clock change in the machine's own zone can move the date.
function toLocalNoon(day: Day): Date {
  return new Date(`${day}T12:00:00`);
}

function fromLocal(date: Date): Day {
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d{2}-\d{2}$/.test(text) && fromLocal(toLocalNoon(text)) === text;
}

export function plusDays(day: Day, days: number): Day {
  return fromLocal(addDays(toLocalNoon(day), days));
}

/** Lands on the last day of a month that is too short. */
export function plusMonths(day: Day, months: number): Day {
  return fromLocal(addMonths(toLocalNoon(day), months));
}

export function daysBetween(from: Day, to: Day): number {
  return differenceInCalendarDays(toLocalNoon(to), toLocalNoon(from));
}

/** 0 for Sunday to 6 for Saturday. */
export function weekdayOf(day: Day): number {
  return toLocalNoon(day).getDay();
}
