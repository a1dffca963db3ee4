import { dateOf, type Entry } from "./entries.ts";
import { decodeText } from "./input/decode.ts";
import type { ReportFile } from "./input/report-file.ts";
import type { Reader } from "./recognise.ts";

/** More than any marker's length, so that one is found where it spans two pieces. */
const OVERLAP = 50;

async function contains(file: ReportFile, marker: RegExp): Promise<boolean> {
  let text = "";
  for await (const piece of decodeText(file.open())) {
    text = text.slice(-OVERLAP) + piece;
    if (marker.test(text)) return true;
  }
  return false;
}

export async function firstDate(file: ReportFile, reader: Reader): Promise<Date | undefined> {
  if (reader.dateMarker && !(await contains(file, reader.dateMarker))) return undefined;
  for await (const entry of reader.read(file)) {
    const date = dateOf(entry);
    if (date) return date;
  }
  return undefined;
}

/** Gives an entry with no date the last one before it, or else the first one anywhere after it. */
export async function* withDates(
  entries: AsyncIterable<Entry>,
  lookAhead: () => Promise<Date | undefined>,
): AsyncGenerator<Entry> {
  let known: Date | undefined;
  let hasLooked = false;
  for await (const entry of entries) {
    known = dateOf(entry) ?? known;
    if (!known && !hasLooked && ("record" in entry || "coverage" in entry)) {
      hasLooked = true;
      known = await lookAhead();
    }
    if ("record" in entry) entry.record.seenAt = known;
    if ("coverage" in entry) entry.coverage.scannedAt = known;
    yield entry;
  }
}
