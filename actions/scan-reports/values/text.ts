/** Controls other than tab and line feed, and halves of surrogate pairs. Postgres refuses some. */
const UNSAFE = /\r\n?|[^\P{Cc}\t\n]|\p{Cs}/gu;

/** How a banner or a tool colours its text in a terminal. */
const COLOUR_CODE = /[^\P{Cc}\s]\[[\d;]{1,12}m/gu;

/** A much quicker test, which nearly all text passes. */
const MAY_BE_UNSAFE = /[^\t\n -~\xa0-\ud7ff\ue000-\uffff]/;

const MAY_HOLD_SECRET = /[=@]|cookie|authorization|x-/i;

const SECRET_HEADER =
  /\b((?:set-)?cookie2?|authorization|x-(?:api-key|(?:auth|csrf|xsrf)-token))[ \t]*:[ \t]*\S.*/gi;

const SECRET_PARAMETER =
  /(sess(?:ion)?[_-]?(?:id)?|token|passw(?:or)?d|pwd|secret|api[_-]?key)=[^\s&;"'<>]+/gi;

const URL_LOGIN = /:\/\/[^\s/@:]{0,200}:[^\s/@]{1,200}@/g;

/** V8 keeps the whole of a parsed chunk alive for as long as any slice of it is. */
export function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}

/** Trimmed, no longer than `limit`, safe to store, and holding on to nothing. Blank is absent. */
export function cleanText(raw: string | undefined, limit: number): string | undefined {
  let text = raw?.trim();
  if (!text) return undefined;
  if (text.length > limit) text = `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
  if (!MAY_BE_UNSAFE.test(text)) return copyOf(text);
  const safe = text
    .replace(COLOUR_CODE, "")
    .replace(UNSAFE, (found) => (found.startsWith("\r") ? "\n" : " "))
    .trim();
  return safe ? copyOf(safe) : undefined;
}

/** As `cleanText`, on one line. */
export function cleanLine(raw: string | undefined, limit: number): string | undefined {
  return raw ? cleanText(raw.replace(/\s{2,}|[^\S ]/g, " "), limit) : undefined;
}

/** Scanners quote the headers and addresses that they sent and were sent. */
export function withoutSecrets(text: string): string {
  if (!MAY_HOLD_SECRET.test(text)) return text;
  return text
    .replace(SECRET_HEADER, "$1: [removed]")
    .replace(SECRET_PARAMETER, "$1=[removed]")
    .replace(URL_LOGIN, "://");
}

/** The parts that have any text, with a blank line between them. */
export function paragraphs(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function labelled(label: string, text: string | undefined): string | undefined {
  return text ? `${label}: ${text}` : undefined;
}
