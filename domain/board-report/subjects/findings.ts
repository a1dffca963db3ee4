import { type Day, countOf, daysBetween, formatCount, joined } from "#domain/common";
import type { Check, FindingFacts, WeaknessSeverity } from "../facts.ts";
import type { Month, Period } from "../months.ts";
import { type Ask, type Verdict, ask, notHeld, sumOf, theCountOf } from "../verdict.ts";

export const WEAKNESS_SEVERITIES: WeaknessSeverity[] = ["critical", "high", "medium", "low"];

/** A scan older than this says too little about the month. */
const SCAN_CURRENT_FOR_DAYS = 31;

export interface Movement {
  atStart: number;
  opened: number;
  fixed: number;
  atEnd: number;
}

/** A month's findings as an account: what was not fixed at its start and its end, and why. */
export function movementIn(
  { changes }: FindingFacts,
  month: Month,
  severities: WeaknessSeverity[] = WEAKNESS_SEVERITIES,
): Movement {
  const counted = changes.filter(({ severity }) => severities.includes(severity));
  const earlier = counted.filter((each) => each.month < month);
  const during = counted.filter((each) => each.month === month);
  const atStart = sumOf(earlier, (each) => each.opened - each.fixed);
  const opened = sumOf(during, (each) => each.opened);
  const fixed = sumOf(during, (each) => each.fixed);
  return { atStart, opened, fixed, atEnd: atStart + opened - fixed };
}

export function isCurrent({ lastRunOn }: Check, day: Day): boolean {
  return lastRunOn !== null && daysBetween(lastRunOn, day) <= SCAN_CURRENT_FOR_DAYS;
}

export function hasFindingResults({ checks, changes }: FindingFacts): boolean {
  return changes.length > 0 || checks.some(({ lastRunOn }) => lastRunOn !== null);
}

function changeOf({ atStart, opened, fixed, atEnd }: Movement): string | undefined {
  if (opened + fixed === 0) return undefined;
  const total =
    atEnd === atStart
      ? `stayed at ${formatCount(atEnd)}`
      : `${atEnd > atStart ? "rose" : "fell"} from ${formatCount(atStart)} to ${formatCount(atEnd)}`;
  return `Unfixed findings ${total}: ${formatCount(opened)} opened and ${formatCount(fixed)} fixed.`;
}

function withoutResults({ checks }: FindingFacts): Verdict {
  if (checks.length === 0) {
    return notHeld("never", {
      service: "Scanning",
      consequence: "no weaknesses can be shown here",
      instead: "finds weaknesses in its systems",
    });
  }
  return {
    level: "unknown",
    label: "Not yet run",
    summary: "No scan or test has given a result yet, so the number of weaknesses is not known.",
    asks: [ask("soon", "A date for the first scan or test, which has been bought but not run.")],
  };
}

function asksOf(overdue: number, serious: number, isLapsed: boolean): Ask[] {
  const asks: Ask[] = [];
  if (overdue > 0) {
    const findings = theCountOf(overdue, "finding");
    asks.push(ask("now", `A date for fixing ${findings} past the 14 days allowed.`));
  } else if (serious > 0) {
    const findings = theCountOf(serious, "critical or high finding");
    asks.push(ask("soon", `Confirmation once ${findings} can be shown as fixed.`));
  }
  if (isLapsed) asks.push(ask("soon", "The reason why scanning that is paid for is not running."));
  return asks;
}

export function judgeFindings(facts: FindingFacts, { month, lastDay }: Period): Verdict {
  if (!hasFindingResults(facts)) return withoutResults(facts);
  const { checks, overdue } = facts;
  const all = movementIn(facts, month);
  const serious = movementIn(facts, month, ["critical", "high"]).atEnd;
  const isLapsed = checks.some(
    (each) => each.isRegular && each.isHeld && !isCurrent(each, lastDay),
  );
  const isUnwatched = !checks.some((each) => isCurrent(each, lastDay));
  const summary = joined(
    " ",
    all.atEnd === 0
      ? "No known weakness is left unfixed."
      : `${countOf(all.atEnd, "weakness", "weaknesses")} unfixed: ${formatCount(serious)} critical or high, ` +
          `and ${formatCount(overdue)} overdue.`,
    isUnwatched && "Nothing has been scanned or tested for over a month.",
    !isUnwatched && isLapsed && "Some scanning has no recent result.",
  );
  const words = { summary, change: changeOf(all), asks: asksOf(overdue, serious, isLapsed) };
  if (overdue > 0) return { level: "bad", label: "Fixes overdue", ...words };
  if (serious > 0) return { level: "attention", label: "Fixes due", ...words };
  if (isUnwatched) return { level: "unknown", label: "Out of date", ...words };
  if (isLapsed) return { level: "unknown", label: "Partly checked", ...words };
  return { level: "good", label: "None serious", ...words };
}
