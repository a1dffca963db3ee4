import type { FindingStatus } from "#domain/findings";
import { type Stage } from "#domain/pen-test";

export const VERDICTS = ["Remediated", "Open"] as const;

export type Verdict = (typeof VERDICTS)[number];

export interface Standing {
  status: FindingStatus;
  verified_at: Date | string | null;
  recheck_asked_at: Date | string | null;
}

/** Once the report is out, a fix is checked by a retest instead. */
export const RECHECK_STAGE: Stage = "results-in-progress";

/** A request that the report overtook is no longer waiting for anyone. */
export function awaitsRecheck(finding: Standing, stage: string): boolean {
  return stage === RECHECK_STAGE && finding.recheck_asked_at !== null;
}

export function recheckProblem(finding: Standing, stage: Stage): string | undefined {
  if (stage !== RECHECK_STAGE) return "The report is out, so a fix is now checked by a retest.";
  if (finding.status !== "Remediated") return "Mark the finding as fixed first.";
  if (finding.verified_at) return "A tester has already verified this fix.";
  return finding.recheck_asked_at ? "The testers have already been asked." : undefined;
}

/** Accepting a risk is the client's decision, so finding it still there does not undo that. */
export function statusAfter(status: FindingStatus, verdict: Verdict): FindingStatus {
  return verdict === "Open" && status === "Mitigated" ? status : verdict;
}

/** Where a test returns to when the retest of this round is withdrawn. */
export function stageBeforeRetest(round: number): Stage {
  return round > 2 ? "retest-complete" : "results";
}
