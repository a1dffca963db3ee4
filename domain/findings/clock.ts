import { type Day, countOf, dayOf, daysBetween } from "#domain/common";
import type { Severity } from "./severity.ts";
import { DAYS_TO_FIX } from "./statuses.ts";

/** With fewer days left than this, a finding is due soon. */
export const DUE_SOON_DAYS = 7;

interface Timed {
  due_on: Day | null;
  fix_released_on: Day | null;
  first_seen_at: Date | string;
}

export interface FixClock {
  startedOn: Day;
  /** The report gave no release date, so the true deadline may be earlier. */
  isFromFirstSeen: boolean;
  dueOn: Day;
  /** 0 on the last day, and negative once it is overdue. */
  daysLeft: number;
  /** How much of the time has gone, from 0 to 1. */
  used: number;
}

/** The scheme's 14 days. `private.fix_due_on` decides which findings they apply to. */
export function fixClock(finding: Timed, today: Day): FixClock | undefined {
  const { due_on: dueOn, fix_released_on, first_seen_at } = finding;
  if (!dueOn) return undefined;
  const daysLeft = daysBetween(today, dueOn);
  return {
    startedOn: fix_released_on ?? dayOf(first_seen_at),
    isFromFirstSeen: fix_released_on === null,
    dueOn,
    daysLeft,
    used: Math.min(Math.max(1 - daysLeft / DAYS_TO_FIX, 0), 1),
  };
}

export function timeLeftInWords(daysLeft: number): string {
  if (daysLeft === 0) return "Due today";
  if (daysLeft > 0) return `${countOf(daysLeft, "day")} left`;
  const years = Math.floor(-daysLeft / 365.25);
  return `${years < 2 ? countOf(-daysLeft, "day") : countOf(years, "year")} overdue`;
}

/** Which of the rules in `private.finding_priority` applies. */
export function priorityReason(
  { severity, known_exploited }: { severity: Severity; known_exploited: boolean },
  daysLeft: number | undefined,
): string {
  const isTimed = daysLeft !== undefined;
  if (known_exploited) return "Attackers are known to be exploiting it.";
  if (isTimed && daysLeft < 0) return `The ${DAYS_TO_FIX} days allowed for the fix have run out.`;
  if (severity === "critical") return "Its severity is critical.";
  if (isTimed && daysLeft < DUE_SOON_DAYS) return `Fewer than ${DUE_SOON_DAYS} days are left.`;
  if (severity === "high") return "Its severity is high.";
  if (isTimed) return `Its CVSS v3 score is 7 or more, so the ${DAYS_TO_FIX} days apply.`;
  return `Its severity is ${severity}, and it is not known to be exploited.`;
}
