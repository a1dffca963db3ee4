export interface PastedEntry {
  /** From 1. */
  line: number;
  text: string;
  /** Words on its line that are no attempt at a target, such as a spreadsheet's other columns. */
  besides?: string;
}

const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
const DASHES = /[\u2010-\u2015\u2212]/g;
const SPACED_ADDRESS = /(?<![\w.])\d{1,3}(?: ?\. ?\d{1,3}){3}(?!\w|\.\w)/g;
const SPACED_RANGE =
  /(\.\d{1,3}|:[\da-f]{0,4}) ?(-|\/| to ) ?(?=(?:[\d.]+|[\da-f]*:[\da-f:]+)(?![\w.-]))/gi;
const OPENERS = `"'“‘<(`;
const CLOSERS = `"'”’>.`;

/** Undoes what word processors and hurried typing do to a line. */
function tidy(line: string): string {
  return line
    .replace(INVISIBLE, "")
    .replace(DASHES, "-")
    .replace(/[^\S\t]+/g, " ")
    .replace(SPACED_ADDRESS, (address) => address.replaceAll(" ", ""))
    .replace(SPACED_RANGE, (_, end: string, joint: string) => end + (joint === "/" ? "/" : "-"));
}

/** A comma or a semicolon separates entries, unless it is a part of a URL's path or query. */
function splitList(word: string): string[] {
  const [first = "", ...pieces] = word.split(/(?=[,;|])/);
  const entries = [first.replace(/^[,;|]/, "")];
  for (const piece of pieces) {
    const before = entries.at(-1) ?? "";
    const next = piece.slice(1);
    const isInPath = /[^/:]\/(?!\d+$)[^"]+$/.test(before.slice(-300));
    const startsAfresh = before.includes("?") ? /^(?:"|https?:|$)/i : /^(?:"|[\p{L}\d-]+[.:]|$)/u;
    if (isInPath && !startsAfresh.test(next)) entries[entries.length - 1] += piece;
    else entries.push(next);
  }
  return entries;
}

/** Strips quotation marks, brackets and a sentence's full stop. */
function unwrap(word: string): string {
  let start = 0;
  let end = word.length;
  while (start < end && OPENERS.includes(word.charAt(start))) start += 1;
  const closers = word.includes("(", start) ? CLOSERS : `${CLOSERS})`;
  while (end > start && closers.includes(word.charAt(end - 1))) end -= 1;
  return word.slice(start, end);
}

function isAttempt(word: string): boolean {
  return /[.。]|:./.test(word);
}

function entriesOn(typed: string, line: number): PastedEntry[] {
  const words = tidy(typed).split(/\s/).flatMap(splitList).map(unwrap);
  const attempts = words.filter(isAttempt);
  const others = words.filter((word) => !isAttempt(word) && /[\p{L}\d]/u.test(word));
  if (attempts.length === 0) return words.some(Boolean) ? [{ line, text: typed.trim() }] : [];
  return attempts.map((text, index) => ({
    line,
    text,
    ...(index === 0 && others.length > 0 && { besides: others.join(" ") }),
  }));
}

/** Finds the entries in lines, lists and spreadsheet rows, without judging them. */
export function splitPaste(text: string): PastedEntry[] {
  return text.split(/\r\n|\r|\n/).flatMap((typed, index) => entriesOn(typed, index + 1));
}
