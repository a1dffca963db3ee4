import { cleanLine } from "./text.ts";

const MAX_CVES = 5000;
const MAX_REFERENCES = 50;
const MAX_URL = 2000;

/** Every distinct CVE that the text names, in upper case. */
export function cvesIn(text: string | undefined): string[] {
  const found = text?.match(/CVE-\d{4}-\d{4,19}/gi);
  if (!found) return [];
  const distinct = new Set(found.map((cve) => `CVE-${cve.slice(4)}`));
  return [...distinct].slice(0, MAX_CVES);
}

/** From "79" or "CWE-79". ZAP writes 0 and -1 for none. */
export function cweOf(text: string | undefined): number | undefined {
  const found = text && (/^\s*(\d{1,5})\b/.exec(text) ?? /\bCWE[-:# ]{0,2}(\d{1,5})\b/i.exec(text));
  return (found && Number(found[1])) || undefined;
}

/** The number that the text starts with. A spreadsheet may have written 7.5 as "7,5". */
export function numberOf(text: string | undefined): number | undefined {
  const found = text && /^\s*'?(-?\d+(?:[.,]\d+)?)/.exec(text.slice(0, 30).normalize("NFKC"))?.[1];
  return found ? Number(found.replace(",", ".")) : undefined;
}

/** A CVSS score. A spreadsheet that takes the point for a thousands mark makes 7.5 into 75. */
export function scoreOf(text: string | undefined): number | undefined {
  const number = numberOf(text);
  if (number === undefined || number < 0 || number > 100) return undefined;
  if (number <= 10) return Math.round(number * 10) / 10;
  return Number.isInteger(number) ? number / 10 : undefined;
}

/** Only version 3 has both "PR" and "S". */
const CVSS3_VECTOR =
  /(?:CVSS:3\.[01]\/)?AV:[NALP]\/AC:[LH]\/PR:[NLH]\/UI:[NR]\/S:[UC]\/C:[NLH]\/I:[NLH]\/A:[NLH]/;

export function cvss3VectorIn(text: string | undefined): string | undefined {
  return text ? cleanLine(CVSS3_VECTOR.exec(text)?.[0], 100) : undefined;
}

/** The distinct http and https addresses in the text, less any that hold a login. */
export function linksIn(text: string | undefined): string[] | undefined {
  const links = (
    text?.slice(0, MAX_REFERENCES * MAX_URL).match(/\bhttps?:\/\/[^\s<>"\p{C}]+/giu) ?? []
  )
    .filter((link) => link.length <= MAX_URL && !/^[^/]*\/\/[^/]*@/.test(link))
    .map((link) => link.replace(link.includes("(") ? /[.,;]+$/ : /[.,;)]+$/, ""))
    .filter((link) => URL.canParse(link));
  const kept = [...new Set(links)].slice(0, MAX_REFERENCES);
  return kept.length > 0 ? kept.flatMap((link) => cleanLine(link, MAX_URL) ?? []) : undefined;
}
