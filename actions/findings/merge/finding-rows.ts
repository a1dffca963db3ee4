// Findings travel to Postgres as delimited text, which it reads in under half the time of JSON.
import type { ScanRecord } from "#domain/findings";

/** ASCII's own separators. An empty cell is null. */
export const CELL_END = "\x1f";
export const ROW_END = "\x1e";

/** Each cell of a row, in order, with its type in Postgres. */
export const FINDING_CELLS = {
  id: "uuid",
  vulnerability_id: "uuid",
  first_seen_at: "timestamptz",
  last_seen_at: "timestamptz",
  asset: "text",
  check_id: "text",
  host: "text",
  port: "integer",
  protocol: "text",
  location: "text",
  title: "text",
  category: "text",
  severity: "finding_severity",
  cves: "jsonb",
  cvss3_score: "numeric",
  cvss3_vector: "text",
  evidence: "text",
  fix_released_on: "date",
  signed_in: "boolean",
  lacks_fix: "boolean",
  is_fixed: "boolean",
} as const;

const SEPARATORS = new RegExp(`[\0${CELL_END}${ROW_END}]`, "g");

function text(value: string | undefined): string | undefined {
  return value?.replace(SEPARATORS, " ");
}

function flag(value: boolean | undefined): string {
  return value ? "t" : "f";
}

export function findingRow(
  record: ScanRecord,
  known: { id: string; vulnerabilityId: string; firstSeen: string; lastSeen: string },
): string {
  return [
    known.id,
    known.vulnerabilityId,
    known.firstSeen,
    known.lastSeen,
    text(record.asset),
    text(record.checkId),
    text(record.host),
    record.port,
    text(record.protocol),
    text(record.location),
    text(record.title),
    text(record.category),
    record.severity,
    JSON.stringify(record.cves),
    record.cvss3Score,
    text(record.cvss3Vector),
    text(record.evidence),
    text(record.fixReleasedOn),
    flag(record.isSignedIn),
    flag(record.lacksFix),
    flag(record.isFixed),
  ].join(CELL_END);
}
