import { type Day, countOf, dayOf, daysBetween, formatDate, plusDays } from "#domain/common";
import { DAYS_TO_FIX, UNSUPPORTED_TITLE } from "#domain/findings";
import {
  type FindingFacts,
  type FixRuling,
  SERIOUS_SCORE,
  describeScore,
  isRatedHigh,
} from "./findings.ts";

export interface FixJudgement {
  /** "exempt" is for a finding that can never fail the test. */
  effect: "fails" | "undated" | "in-time" | "exempt";
  reason: string;
}

function isUnsupportedSoftware({ title, severity }: FindingFacts): boolean {
  return severity !== "informational" && UNSUPPORTED_TITLE.test(title);
}

/** The collector also reports settings, which other tests judge. */
function isSetting({ source, check_id }: FindingFacts): boolean {
  return source === "collector" && !check_id.endsWith("-updates");
}

/** Why the 14 days apply, as the start of a sentence. */
function whyQualifying(finding: FindingFacts): string | undefined {
  const { severity, cvss3_score: score, fix_released_on: releasedOn } = finding;
  if (score !== null && score >= SERIOUS_SCORE) return describeScore(score);
  if (isRatedHigh(finding)) return `It is rated ${severity}`;
  // This is how scanners report an update whose vendor gave it no severity.
  const isUnrated = severity === "informational" && score === null && releasedOn !== null;
  return isUnrated ? "Its vendor gives it no severity" : undefined;
}

function judgeDated(why: string, releasedOn: Day, scannedOn: Day): FixJudgement {
  const age = daysBetween(releasedOn, scannedOn);
  const released = `${why}, and its fix came out on ${formatDate(releasedOn)}`;
  if (age > DAYS_TO_FIX) {
    const late = `${countOf(age, "day")} before the scan. The limit is ${DAYS_TO_FIX}.`;
    return { effect: "fails", reason: `${released}, ${late}` };
  }
  const failsOn = formatDate(plusDays(releasedOn, DAYS_TO_FIX + 1));
  return { effect: "in-time", reason: `${released}. A scan on or after ${failsOn} would fail it.` };
}

/** A fix is at least as old as the first scan that called for it. */
function judgeUndated(why: string, firstSeenOn: Day, scannedOn: Day): FixJudgement {
  if (daysBetween(firstSeenOn, scannedOn) > DAYS_TO_FIX) {
    const since = `scans have called for its fix since ${formatDate(firstSeenOn)}`;
    return { effect: "fails", reason: `${why}, and ${since}, which is over ${DAYS_TO_FIX} days.` };
  }
  return {
    effect: "undated",
    reason: `${why}, but the scanner does not say when its fix came out. Install the fix and scan again, or have the auditor give the date.`,
  };
}

/** Test 2's rule, for a finding that a scan on this day still saw. */
export function judgeFix(
  finding: FindingFacts,
  scannedOn: Day,
  ruling?: FixRuling | null,
): FixJudgement {
  if (isSetting(finding)) return { effect: "exempt", reason: "It is a setting, not an update." };
  if (isUnsupportedSoftware(finding)) {
    return { effect: "fails", reason: "The software is unsupported, so it gets no more fixes." };
  }
  const why = whyQualifying(finding);
  if (!why) {
    const reason = "It is not rated high or critical, and has no CVSS v3 score of 7.0 or more.";
    return { effect: "exempt", reason };
  }
  const releasedOn = finding.fix_released_on ?? ruling?.released_on;
  if (releasedOn) return judgeDated(why, releasedOn, scannedOn);
  if (ruling || finding.lacks_fix) {
    return { effect: "in-time", reason: `${why}, but no fix exists yet.` };
  }
  return judgeUndated(why, dayOf(finding.first_seen_at), scannedOn);
}
