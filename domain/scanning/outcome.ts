import { countOf } from "#domain/common";
import type { ScanOutcome } from "#domain/findings";

const sum = (counts: Record<string, number>): number =>
  Object.values(counts).reduce((total, count) => total + count, 0);

const written = (count: number): string => count.toLocaleString("en-GB");

/** The distinct findings that a scan reported. */
export function reportedBy(outcome: ScanOutcome): number {
  return sum(outcome.bySeverity);
}

/** How the records that were read became findings. */
export function readingInWords(outcome: ScanOutcome): string {
  const { records, merged, skipped } = outcome;
  const were = (count: number): string => {
    if (count === 0) return "none was";
    return `${written(count)} ${count === 1 ? "was" : "were"}`;
  };
  return (
    `Read ${countOf(records, "record")}, giving ${countOf(reportedBy(outcome), "finding")}: ` +
    `${were(merged)} merged with a repeat, and ${were(sum(skipped))} skipped.`
  );
}
