import { addSeconds } from "date-fns/addSeconds";
import { differenceInHours } from "date-fns/differenceInHours";

const MINUTE = 60;
const HOUR = 60 * MINUTE;

/** The wait after each failure in turn. Together they pass `FAILING_DAYS`. */
export const RETRY_SECONDS = [
  10,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  14 * HOUR,
  20 * HOUR,
  24 * HOUR,
];

export const FAILING_DAYS = 3;

const MOST_JITTER = 0.1;
const GONE = 410;
const BUSY = [429, 502, 503, 504];

/** How one attempt went. It has a status if the receiver answered, and else a problem. */
export interface Outcome {
  status?: number;
  problem?: string;
  retryAfter?: string;
}

export function isDelivered({ status }: Outcome): boolean {
  return status !== undefined && status >= 200 && status < 300;
}

export function failureOf({ status, problem }: Outcome): string {
  if (status === undefined) return problem ?? "There was no answer.";
  const isRedirect = status >= 300 && status < 400;
  return isRedirect
    ? `It answered ${status}. Redirects are not followed, so enter the final address.`
    : `It answered ${status}.`;
}

/** Undefined once the tries have run out. `chance` is from 0 to 1, and spreads retries out. */
export function retryAt(failures: number, now: Date, chance: number): Date | undefined {
  const seconds = RETRY_SECONDS[failures - 1];
  if (seconds === undefined) return undefined;
  return addSeconds(now, Math.round(seconds * (1 + chance * MOST_JITTER)));
}

function secondsAsked(retryAfter: string, now: Date): number {
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter);
  return (Date.parse(retryAfter) - now.getTime()) / 1000 || 0;
}

/** A silent or busy receiver is left alone for a while, however many messages are waiting. */
export function restUntil({ status, retryAfter = "" }: Outcome, now: Date): Date | undefined {
  if (status !== undefined && !BUSY.includes(status)) return undefined;
  return addSeconds(now, Math.min(Math.max(secondsAsked(retryAfter, now), MINUTE), HOUR));
}

/** Why an endpoint that has just failed should be turned off, if it should. */
export function whyTurnOff(outcome: Outcome, failingSince: Date, now: Date): string | undefined {
  if (outcome.status === GONE) return "It answered 410, which asks for no more messages.";
  if (differenceInHours(now, failingSince) < FAILING_DAYS * 24) return undefined;
  return `Every attempt failed for ${FAILING_DAYS} days. The last: ${failureOf(outcome)}`;
}
