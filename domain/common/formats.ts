import { type Day, TIME_ZONE, dayOf, isDay } from "./days.ts";

const time12 = new Intl.DateTimeFormat("en-GB", {
  timeZone: TIME_ZONE,
  hour: "numeric",
  minute: "2-digit",
  hourCycle: "h12",
});

/** DD/MM/YYYY, for a calendar day or for an instant as seen in London. */
export function formatDate(value: Day | Date): string {
  const day = typeof value === "string" && isDay(value) ? value : dayOf(value);
  return day.split("-").reverse().join("/");
}

export function formatTime(instant: Date | string): string {
  // Some runtimes put a narrow no-break space before "pm".
  return time12.format(new Date(instant)).replace(/\s/g, " ");
}

export function formatDateTime(instant: Date | string): string {
  return `${formatDate(new Date(instant))}, ${formatTime(instant)}`;
}

/** Reads a date typed as dd/MM/yyyy. Leading zeros are optional; "." and "-" may separate. */
export function parseTypedDate(text: string): Day | undefined {
  const [, date, month, year] = /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4})$/.exec(text.trim()) ?? [];
  if (!date || !month) return undefined;
  const day = `${year}-${month.padStart(2, "0")}-${date.padStart(2, "0")}`;
  return isDay(day) ? day : undefined;
}

const SIZE_UNITS = ["Bytes", "KB", "MB", "GB", "TB"];

export function formatFileSize(bytes: number): string {
  const step = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), SIZE_UNITS.length - 1);
  return `${Number((bytes / 1024 ** step).toFixed(2))} ${SIZE_UNITS[step]}`;
}

export function initials(fullName: string | null | undefined): string {
  const letters = (fullName ?? "").split(/\s+/).flatMap((word) => [...word].slice(0, 1));
  if (letters.length === 0) return "--";
  return [letters[0], ...letters.slice(1).slice(-1)].join("").toUpperCase();
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-GB");
}

/** A percentage from 0 to 100, to the nearest whole number. */
export function formatPercent(percent: number): string {
  return percent >= 0 && percent <= 100 ? `${Math.round(percent)}%` : "Invalid input";
}

/** "1 question", "2 questions". */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

/** Joins the parts that are given, and leaves out the blank ones. */
export function joined(separator: string, ...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(separator);
}

/** "A, B and C", or "A, B, C, D, E and 4 more" for a long list. */
export function listOf(items: string[], most = 5): string {
  const rest = items.length - most;
  const shown = rest > 0 ? [...items.slice(0, most), `${rest} more`] : items;
  return new Intl.ListFormat("en-GB").format(shown);
}

/** Cuts a long text at a whole character, and shows that it has. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/\p{Cs}$/u, "")}…`;
}

/** Drops a text's line breaks, and cuts it at a word if it is too long. */
export function oneParagraph(text: string, most: number): string {
  const whole = text.replace(/\s+/g, " ").trim();
  return whole.length <= most ? whole : clip(whole, most).replace(/ \S{0,20}…$/, "…");
}

/** "https://www.Example.com/about" becomes "example.com". */
export function bareDomain(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/^(https?:\/\/)?(www\.)?/, "")
    .replace(/[/?#].*$/s, "")
    .replace(/\.$/, "");
}

/** Unlike `slice`, it never ends in half of an emoji, which Postgres would refuse in JSON. */
export function startOf(text: string, most: number): string {
  return text.slice(0, most).replace(/\p{Surrogate}$/u, "");
}
