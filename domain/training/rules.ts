import { type Day, countOf, plusDays, plusMonths } from "#domain/common";
import { type Usage, whyOverQuantity } from "#domain/subscriptions";

const ATTEMPTS_A_DAY = 3;
export const REMINDER_DAYS = 7;
/** How long before its due date a yearly round opens. */
export const ROUND_DAYS = 30;

const FURTHEST_DUE_MONTHS = 24;
const LEAST_MONTHS_BETWEEN_ROUNDS = 6;

export function dueDateProblem(dueOn: Day, today: Day): string | undefined {
  if (dueOn < today) return "The due date cannot be in the past.";
  const isTooFar = dueOn > plusMonths(today, FURTHEST_DUE_MONTHS);
  return isTooFar ? "The due date must be within two years." : undefined;
}

/** An anniversary, so that a team stays in step. A very late pass counts for the next one too. */
export function nextDueAfter(dueOn: Day, passedOn: Day): Day {
  const earliest = plusMonths(passedOn, LEAST_MONTHS_BETWEEN_ROUNDS);
  let months = 12;
  while (plusMonths(dueOn, months) < earliest) months += 12;
  return plusMonths(dueOn, months);
}

/** A round that opens late, as after a lapse, still gives its full time. */
export function roundDueOn(nextDueOn: Day, today: Day): Day {
  const earliest = plusDays(today, ROUND_DAYS);
  return nextDueOn > earliest ? nextDueOn : earliest;
}

type Seats = Pick<Usage, "allowed" | "used">;

/** Null where there is no limit. */
export function seatsLeft({ allowed, used }: Seats): number | null {
  return allowed === null ? null : Math.max(0, allowed - used);
}

/** Someone who holds a seat can be given more courses, even where too many are held. */
export function seatProblem(usage: Omit<Usage, "isActive">, newcomers: number): string | undefined {
  const problem = newcomers > 0 && whyOverQuantity(usage, newcomers);
  if (!problem) return undefined;
  const left = seatsLeft(usage) ?? 0;
  const room = left === 0 ? "No seats are" : countOf(left, "seat is", "seats are");
  return `${problem} ${room} left: remove someone's enrolments, or order more seats.`;
}

export function attemptsLeft(attemptsToday: number): number {
  return Math.max(0, ATTEMPTS_A_DAY - attemptsToday);
}

export const NO_ATTEMPTS_LEFT = `You have had today's ${ATTEMPTS_A_DAY} tries at this quiz. Try again tomorrow.`;

/** Lessons are read in order. The place after the last is the quiz. */
export function placeProblem(
  position: number,
  lessonsDone: number,
  lessonCount: number,
): string | undefined {
  if (position > lessonCount) return `This course has ${countOf(lessonCount, "lesson")}.`;
  return position > lessonsDone + 1 ? `Read lesson ${lessonsDone + 1} first.` : undefined;
}
