import { Refusal } from "#domain/common";
import { REPORT_LIMITS } from "#domain/findings";
import { cleanLine } from "../values/text.ts";

/** The message may quote the file, so it is made safe to store. */
export function unreadable(message: string): Refusal {
  return new Refusal(cleanLine(message, 600) ?? "The file cannot be read.", "invalid-input");
}

export function unrecognised(detail: string): Refusal {
  return unreadable(
    `The file is not a recognised scan report: ${detail}. Reports from Nessus, Qualys, OpenVAS, ` +
      "Nmap, ZAP, Nuclei, Burp, Wapiti and testssl.sh can be read.",
  );
}

export function truncated(part: string): Refusal {
  return unreadable(
    `The file is truncated: its ${part} is cut off before the end. ` +
      "The scan or the download may have been interrupted. Export the report again.",
  );
}

export function tooLarge(what: string, limit: number): Refusal {
  const size = limit >= 1024 ** 3 ? `${limit / 1024 ** 3} GB` : `${limit / 1024 ** 2} MB`;
  return unreadable(`${what} is too large: the limit is ${size}. Export fewer results at a time.`);
}

export function entryTooLarge(): Refusal {
  return tooLarge("One entry in the report", REPORT_LIMITS.entryBytes);
}

export function tooDeep(): Refusal {
  return unreadable(
    `The file's nesting is more than ${REPORT_LIMITS.nesting} levels deep, which no report's is.`,
  );
}
