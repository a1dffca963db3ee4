import type { Day } from "#domain/common";

const MINUTE = 60_000;

/** Outside these a date is a placeholder, such as the start of 1970. */
const YEARS = { first: 1980, last: 2100 };

/** ZAP writes the month in its user's language, so the commoner European ones are here too. */
const MONTHS = [
  /^(jan|ene|gen|jän)/,
  /^(feb|f[eé]v)/,
  /^(mar|mär|mrt|mrz)/,
  /^(apr|a[bv]r)/,
  /^(ma[yigj]|mei)/,
  /^(jun|juin|giu)/,
  /^(jul|juil|lug)/,
  /^(aug|ago|ao[uû])/,
  /^se[pt]/,
  /^o[ckut]t/,
  /^nov/,
  /^d[eéi][cz]/,
];

/** Hours ahead of UTC. IST is left out, as India, Ireland and Israel all use it. */
// prettier-ignore
const ZONES: Record<string, number | undefined> = {
  BST: 1, WEST: 1, CET: 1, CEST: 2, EET: 2, EEST: 3, SAST: 2, MSK: 3, SGT: 8, HKT: 8, AWST: 8,
  JST: 9, KST: 9, ACST: 9.5, ACDT: 10.5, AEST: 10, AEDT: 11, NZST: 12, NZDT: 13, BRT: -3, ADT: -3,
  EST: -5, EDT: -4, CST: -6, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7, AKST: -9, AKDT: -8,
  HST: -10,
};

const TIME = /T?(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:\s*([ap])m\b)?/i;

type Numbers = [year: number, month: number, day: number];

/** How to read 01/02/2026. Where that is unknown, it is no date at all. */
export type DateOrder = "month-first" | "day-first" | "unknown";

function writtenDate(text: string): Numbers | undefined {
  const words = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  // The weekday comes first, and Tuesday is "mar" in French, Spanish and Italian.
  const months = words.map((word) => MONTHS.findIndex((month) => month.test(word)) + 1);
  const month = months.findLast((number) => number > 0);
  const day = /\b\d{1,2}\b/.exec(text);
  const year = /(?<![+\d]|(?:GMT|UTC| )-)\d{4}\b/.exec(text);
  return month && day && year ? [Number(year[0]), month, Number(day[0])] : undefined;
}

function dateIn(text: string, order: DateOrder): Numbers | undefined {
  const found = /\b(\d{1,4})([/.-])(\d{1,2})\2(\d{1,4})\b/.exec(text);
  if (!found) return writtenDate(text);
  const [first, second, third] = [Number(found[1]), Number(found[3]), Number(found[4])];
  if (first > 31) return [first, second, third];
  const year = third < 100 ? 2000 + third : third;
  const isAmbiguous = first <= 12 && second <= 12 && first !== second && found[2] !== ".";
  if (isAmbiguous && order === "unknown") return undefined;
  const isDayFirst = isAmbiguous ? order === "day-first" : second <= 12;
  return isDayFirst ? [year, second, first] : [year, first, second];
}

function midnightOf(text: string, order: DateOrder): Date | undefined {
  const [year, month, day] = dateIn(text.replace(TIME, " "), order) ?? [0, 0, 0];
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && year >= YEARS.first && year <= YEARS.last ? date : undefined;
}

/** In minutes, from what follows the time. */
function offsetIn(text: string): number {
  const [, sign, hours, minutes = 0] = /([+-])(\d\d?):?(\d\d)?\b/.exec(text) ?? [];
  if (sign) return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  return (ZONES[/\b[A-Z]{3,4}\b/.exec(text)?.[0] ?? ""] ?? 0) * 60;
}

/** A moment in any scanner's spelling, or seconds since 1970. With no zone it is taken as UTC. */
export function instantOf(
  raw: string | undefined,
  order: DateOrder = "month-first",
): Date | undefined {
  const text = raw?.trim().slice(0, 100);
  if (!text) return undefined;
  if (/^[1-3]\d{9}$/.test(text)) return new Date(Number(text) * 1000);
  if (/^[1-3]\d{12}$/.test(text)) return new Date(Number(text));
  const midnight = midnightOf(text, order);
  const time = TIME.exec(text);
  if (!midnight || !time) return midnight;
  const [whole, hour, minute, second = 0, fraction = 0, half] = time;
  const afternoon = half?.toLowerCase() === "p" ? 12 : 0;
  const hours = half ? (Number(hour) % 12) + afternoon : Number(hour);
  if (hours > 23 || Number(minute) > 59 || Number(second) > 60) return midnight;
  const minutes = hours * 60 + Number(minute) - offsetIn(text.slice(time.index + whole.length));
  const milliseconds = Math.floor(Number(`${second}.${fraction}`) * 1000);
  return new Date(midnight.getTime() + minutes * MINUTE + milliseconds);
}

/** The calendar day as it is written, whatever time and zone follow it. */
export function writtenDay(
  text: string | undefined,
  order: DateOrder = "month-first",
): Day | undefined {
  return text ? midnightOf(text.slice(0, 100), order)?.toISOString().slice(0, 10) : undefined;
}

export function later(one: Date | undefined, other: Date | undefined): Date | undefined {
  return !one || (other && other.getTime() > one.getTime()) ? other : one;
}
