import { countOf, formatCount } from "#domain/common";
import { type ScanOutcome, reportedBy, skippedBy } from "#domain/findings";

/** How the records that were read became findings. */
export function readingInWords(outcome: ScanOutcome): string {
  const { records, merged } = outcome;
  const were = (count: number): string => {
    if (count === 0) return "none was";
    return `${formatCount(count)} ${count === 1 ? "was" : "were"}`;
  };
  return (
    `Read ${countOf(records, "record")}, giving ${countOf(reportedBy(outcome), "finding")}: ` +
    `${were(merged)} merged with a repeat, and ${were(skippedBy(outcome))} skipped.`
  );
}
