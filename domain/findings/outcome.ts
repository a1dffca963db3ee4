import { formatCount } from "#domain/common";
import type { Severity } from "./severity.ts";

/** What a scan read, and what it changed. It is a scan's `metadata`. */
export interface ScanOutcome {
  /** Records read, before any were merged. */
  records: number;
  /** Records that repeated an earlier one in the same scan, and were merged into it. */
  merged: number;
  skipped: Record<string, number>;
  /** The distinct findings that it reported. */
  bySeverity: Record<Severity, number>;
  /** Of those, the ones that the project had never had. */
  added: number;
  reopened: number;
  /** Of the added and the reopened, those that must be fixed within 14 days or are exploited. */
  urgent: number;
  fixed: number;
  /** Findings that it reported, but that a later scan had already shown to be gone. */
  alreadyFixed: number;
  /** How many assets it shows were examined. With none, it can close nothing by absence. */
  covered: number;
  /** Things that the user should know, such as a target that could not be reached. */
  notes: string[];
}

export const EMPTY_OUTCOME: ScanOutcome = {
  records: 0,
  merged: 0,
  skipped: {},
  bySeverity: { critical: 0, high: 0, medium: 0, low: 0, informational: 0 },
  added: 0,
  reopened: 0,
  urgent: 0,
  fixed: 0,
  alreadyFixed: 0,
  covered: 0,
  notes: [],
};

function sum(counts: Record<string, number>): number {
  return Object.values(counts).reduce((total, count) => total + count, 0);
}

/** The distinct findings that a scan reported. */
export function reportedBy({ bySeverity }: ScanOutcome): number {
  return sum(bySeverity);
}

export function skippedBy({ skipped }: ScanOutcome): number {
  return sum(skipped);
}

/** Such as "2 critical, 14 low", leaving out what there is none of. */
export function describeCounts(counts: Record<string, number>): string {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `${formatCount(count)} ${name}`)
    .join(", ");
}

export function describeChanges({ added, reopened, fixed }: ScanOutcome): string {
  return describeCounts({ new: added, reopened, fixed }) || "nothing has changed";
}
