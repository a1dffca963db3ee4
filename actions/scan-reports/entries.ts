import { createHash } from "node:crypto";
import type { Coverage, ReportBatch, ScanRecord } from "#domain/findings";
import { later } from "./values/dates.ts";
import { cleanLine, cleanText, withoutSecrets } from "./values/text.ts";

export const MAX_LENGTHS = {
  key: 500,
  name: 255,
  title: 300,
  location: 1000,
  evidence: 4000,
  description: 20_000,
} as const;

const BATCH_SIZE = 1000;

export const SKIPPED = {
  noHost: "Results that name no host",
  noCheck: "Results that do not say which check found them",
  noSeverity: "Results whose severity is missing or not recognised",
  falsePositive: "Results that are marked as false positives",
} as const;

/** One thing that a reader has found in a report. */
export type Entry =
  | { record: ScanRecord }
  | { coverage: Coverage }
  /** `lostFrom` is the asset of a result that could not be read, and that may be a known finding. */
  | { skipped: string; lostFrom?: string }
  | { scannedAt: Date | undefined };

/** Parts of a record whose text is still as the report had it. */
export type Details = Partial<Omit<ScanRecord, "key">>;

export interface Draft extends Details {
  /** What makes two results on one asset the same finding. */
  identity: (string | number | undefined)[];
  /** The asset that a coverage must name, where that is not the one in the key. */
  closedBy?: string;
}

export function dateOf(entry: Entry): Date | undefined {
  if ("record" in entry) return entry.record.seenAt;
  if ("coverage" in entry) return entry.coverage.scannedAt;
  return "scannedAt" in entry ? entry.scannedAt : undefined;
}

/** Safe to store, and still distinct however long or strange the text was. */
function identifier(text: string): string {
  const clean = cleanText(text, MAX_LENGTHS.key);
  return clean === text ? clean : createHash("sha256").update(text).digest("hex");
}

function keyPart(part: string | number = ""): string | number {
  return typeof part === "string" && /[\\|]/.test(part) ? part.replace(/[\\|]/g, "\\$&") : part;
}

function keyOf(asset: string, identity: Draft["identity"]): string {
  return identifier([asset, ...identity].map(keyPart).join("|"));
}

export function checkIdOf(text: string | undefined): string | undefined {
  return cleanLine(text, MAX_LENGTHS.name);
}

function evidenceOf(text: string | undefined): string | undefined {
  if (!text) return undefined;
  const start = text.trimStart().slice(0, 2 * MAX_LENGTHS.evidence);
  return cleanText(withoutSecrets(start), MAX_LENGTHS.evidence);
}

/** The part of a record that is the same wherever its check finds something, made safe to store. */
export function checkDetails(details: Details): Details {
  return {
    checkId: checkIdOf(details.checkId),
    title: cleanLine(details.title, MAX_LENGTHS.title),
    category: cleanLine(details.category, MAX_LENGTHS.name),
    cves: details.cves,
    cwe: details.cwe,
    cvss3Score: details.cvss3Score,
    cvss3Vector: details.cvss3Vector,
    fixReleasedOn: details.fixReleasedOn,
    lacksFix: details.lacksFix,
    description: cleanText(details.description, MAX_LENGTHS.description),
    impact: cleanText(details.impact, MAX_LENGTHS.description),
    solution: cleanText(details.solution, MAX_LENGTHS.description),
    references: details.references,
  };
}

/** `result`, for a reader that keeps what `checkDetails` gave it. Spreading would be slow here. */
export function resultOfCheck(draft: Draft, check: Details): Entry {
  const { host, severity } = draft;
  const { checkId } = check;
  if (!host) return { skipped: SKIPPED.noHost };
  const asset = draft.asset ? identifier(draft.asset) : host;
  if (!checkId) return { skipped: SKIPPED.noCheck, lostFrom: asset };
  if (!severity) return { skipped: SKIPPED.noSeverity, lostFrom: asset };
  const record: ScanRecord = {
    key: keyOf(asset, draft.identity),
    asset: draft.closedBy ?? asset,
    checkId,
    host,
    port: draft.port,
    protocol: cleanLine(draft.protocol?.toLowerCase(), 20),
    service: cleanLine(draft.service, MAX_LENGTHS.name),
    location: cleanLine(draft.location && withoutSecrets(draft.location), MAX_LENGTHS.location),
    title: check.title ?? checkId,
    severity,
    category: check.category,
    cves: check.cves ?? [],
    cwe: check.cwe,
    cvss3Score: check.cvss3Score,
    cvss3Vector: check.cvss3Vector,
    fixReleasedOn: check.fixReleasedOn,
    lacksFix: check.lacksFix,
    description: check.description,
    impact: check.impact,
    solution: check.solution,
    references: check.references,
    evidence: evidenceOf(draft.evidence),
    seenAt: draft.seenAt,
    firstSeenAt: draft.firstSeenAt,
    isSignedIn: draft.isSignedIn,
    isFixed: draft.isFixed,
  };
  return { record };
}

/** Every reader's results pass through here, so that all are bounded and safe to store. */
export function result(own: Draft, more?: Details): Entry {
  const draft = more ? Object.assign({}, own, more) : own;
  return resultOfCheck(draft, checkDetails(draft));
}

/** The asset is the host unless another is named, just as in `result`. */
export function examined(coverage: Omit<Coverage, "asset"> & { asset?: string }): Entry {
  return {
    coverage: { ...coverage, asset: coverage.asset ? identifier(coverage.asset) : coverage.host },
  };
}

/** Each batch has the latest date so far. There is always a last one, even if it is empty. */
export async function* inBatches(
  entries: AsyncIterable<Entry>,
  progress?: () => number,
): AsyncGenerator<ReportBatch> {
  let batch: ReportBatch = { records: [], coverage: [] };
  let scannedAt: Date | undefined;
  const incomplete = new Set<string>();
  for await (const entry of entries) {
    scannedAt = later(scannedAt, dateOf(entry));
    if ("record" in entry) {
      batch.records.push(entry.record);
    } else if ("coverage" in entry) {
      const { coverage } = entry;
      batch.coverage.push(
        incomplete.has(coverage.asset) ? { ...coverage, isPartial: true } : coverage,
      );
    } else if ("skipped" in entry) {
      batch.skipped ??= {};
      batch.skipped[entry.skipped] = (batch.skipped[entry.skipped] ?? 0) + 1;
      if (entry.lostFrom) incomplete.add(entry.lostFrom);
    }
    if (batch.records.length + batch.coverage.length < BATCH_SIZE) continue;
    yield { ...batch, scannedAt, progress: progress?.() };
    batch = { records: [], coverage: [] };
  }
  yield { ...batch, scannedAt, progress: 1 };
}
