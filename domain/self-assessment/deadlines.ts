import { type Day, formatDate, plusDays, plusMonths, plusWorkingDays } from "#domain/common";
import { type Countdown, DEFAULT_PERIOD_DAYS, hasExpired, startCountdown } from "#domain/projects";
import type { SchemeRules } from "#domain/question-sets";

const LONGEST_EXTENSION_DAYS = 180;
const DAYS_TO_CORRECT = 14;

export interface Deadlines {
  /** The first day on which the project, or its certificate, has run out. */
  expiresOn: Day;
  /** The last day for returned questions. */
  resubmitBy: Day | null;
}

/** Which deadline has been missed, in words. */
export function missedDeadline(deadlines: Deadlines, today: Day): string | undefined {
  if (hasExpired(deadlines.expiresOn, today)) {
    return `The time to pass this assessment ran out on ${formatDate(deadlines.expiresOn)}.`;
  }
  if (deadlines.resubmitBy !== null && today > deadlines.resubmitBy) {
    return `The returned questions were due by ${formatDate(deadlines.resubmitBy)}.`;
  }
  return undefined;
}

/** The last day on which the customer can still act. */
export function lastDay({ expiresOn, resubmitBy }: Deadlines): Day {
  const lastProjectDay = plusDays(expiresOn, -1);
  return resubmitBy !== null && resubmitBy < lastProjectDay ? resubmitBy : lastProjectDay;
}

/** The last day for questions returned today. It never outlasts the project. */
export function resubmissionDeadline(today: Day, rules: SchemeRules, expiresOn: Day): Day {
  return lastDay({ expiresOn, resubmitBy: plusWorkingDays(today, rules.resubmissionWorkingDays) });
}

/** The project's own countdown again, with time to finish a correction however late it comes. */
export function countdownForCorrection(startedOn: Day, today: Day): Countdown {
  const own = startCountdown(startedOn, DEFAULT_PERIOD_DAYS);
  const least = startCountdown(today, DAYS_TO_CORRECT).expiryDate;
  return own.expiryDate > least ? own : { ...own, expiryDate: least };
}

export function extensionProblem(current: Deadlines, until: Day, today: Day): string | undefined {
  if (until < today) return "The new deadline cannot be in the past.";
  const deadline = lastDay(current);
  if (until <= deadline)
    return `Choose a date after the present deadline, ${formatDate(deadline)}.`;
  const latest = plusDays(deadline > today ? deadline : today, LONGEST_EXTENSION_DAYS);
  return until > latest
    ? `A deadline can move by at most ${LONGEST_EXTENSION_DAYS} days, to ${formatDate(latest)}.`
    : undefined;
}

/** Moves every deadline that would stop work on or before `until`. */
export function extendedTo(current: Deadlines, until: Day): Deadlines {
  return {
    expiresOn: current.expiresOn > until ? current.expiresOn : plusDays(until, 1),
    resubmitBy:
      current.resubmitBy !== null && current.resubmitBy < until ? until : current.resubmitBy,
  };
}

/** The scheme counts months where the countdown counts days. Gives its date when that is earlier. */
export function earlierSchemeDate(
  countdown: Countdown,
  isCertified: boolean,
  rules: SchemeRules,
): Day | undefined {
  const months = isCertified ? rules.certificateMonths : rules.monthsToPass;
  const schemeDate = plusMonths(countdown.from, months);
  return schemeDate < countdown.expiryDate ? schemeDate : undefined;
}
