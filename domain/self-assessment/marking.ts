import { NOTE_LENGTH, countOf, listOf } from "#domain/common";
import {
  type Reply,
  type SchemeRules,
  ancestorsOf,
  isAutomaticFail,
  visibleReplies,
} from "#domain/question-sets";
import type { MarkStatus, Verdict } from "./statuses.ts";

export interface Mark {
  status: MarkStatus;
  auditor_notes: string;
}

export interface MarkedQuestion extends Mark {
  question: { number: string; automatic_fail_on: string[] };
}

export interface Decision {
  verdict: Verdict;
  /** The stage that follows. */
  stage: "certification" | "in-progress" | "failed";
  /** The numbers of the questions that go back to the customer. */
  returned: string[];
  summary: string;
}

const AUTOMATIC_FAIL_NOTE = "The scheme makes this answer an automatic failure.";

/** The mark that a submitted answer starts with. One that stayed locked keeps its last mark. */
export function openingMark(
  reply: Reply,
  carriedOver: Mark | undefined,
): Mark & { automatic_fail: boolean } {
  if (isAutomaticFail(reply)) {
    return { status: "fail", auditor_notes: AUTOMATIC_FAIL_NOTE, automatic_fail: true };
  }
  const { status, auditor_notes } = carriedOver ?? { status: "submitted", auditor_notes: "" };
  return { status, auditor_notes, automatic_fail: false };
}

/** Anything but a pass must tell the customer why. */
export function lacksNote({ status, auditor_notes: notes }: Mark): boolean {
  return status !== "passed" && status !== "submitted" && notes.trim().length < NOTE_LENGTH.min;
}

function numbersOf(marks: readonly MarkedQuestion[]): string[] {
  return marks.map(({ question }) => question.number);
}

/** Why the marks cannot be sent yet. */
export function unfinishedMarking(marks: readonly MarkedQuestion[]): string | undefined {
  const unmarked = numbersOf(marks.filter(({ status }) => status === "submitted"));
  if (unmarked.length > 0) return `Mark every answer first. Still to mark: ${listOf(unmarked)}.`;
  const unexplained = numbersOf(marks.filter(lacksNote));
  return unexplained.length > 0 ? `Add a note to ${listOf(unexplained)}.` : undefined;
}

/** Not meeting a requirement that carries an automatic failure is never tolerated. */
function isFailure({ status, question }: MarkedQuestion): boolean {
  return status === "fail" || (status === "non-compliant" && question.automatic_fail_on.length > 0);
}

/** What a finished set of marks leads to. A request for information does not use up the retry. */
export function decide(
  marks: readonly MarkedQuestion[],
  rules: SchemeRules,
  earlierFailures: number,
): Decision {
  const failures = marks.filter(isFailure);
  const queries = marks.filter(({ status }) => status === "further_information_required");
  const lapses = marks.filter((mark) => mark.status === "non-compliant" && !isFailure(mark));
  const isOverTolerance = lapses.length > rules.toleratedNonCompliances;
  const goingBack = [...failures, ...queries, ...(isOverTolerance ? lapses : [])];
  const returned = numbersOf(marks.filter((mark) => goingBack.includes(mark)));
  const lapseCount = countOf(lapses.length, "non-compliance");

  if (failures.length > 0 || isOverTolerance) {
    const cause =
      failures.length > 0
        ? `${listOf(numbersOf(failures))} failed.`
        : `There are ${lapseCount}, and at most ${rules.toleratedNonCompliances} can pass.`;
    return earlierFailures < rules.retriesAfterFailure
      ? { verdict: "fail", stage: "in-progress", returned, summary: `${cause} A retry is allowed.` }
      : { verdict: "fail", stage: "failed", returned: [], summary: `${cause} No retry is left.` };
  }
  if (queries.length > 0) {
    const summary = `More information is needed on ${listOf(returned)}.`;
    return { verdict: "further-information", stage: "in-progress", returned, summary };
  }
  const summary =
    lapses.length > 0
      ? `Passed, with ${lapseCount} within the scheme's tolerance.`
      : "Every answer meets the requirements.";
  return { verdict: "pass", stage: "certification", returned: [], summary };
}

/** The returned questions, and the hidden follow-ups that a new answer to one could reveal. */
export function questionsToReopen<Item extends Reply>(
  replies: readonly Item[],
  returned: readonly string[],
): Item[] {
  const visible = new Set(visibleReplies(replies));
  const isReturned = ({ question }: Item): boolean => returned.includes(question.number);
  return replies.filter(
    (reply) =>
      isReturned(reply) || (!visible.has(reply) && ancestorsOf(reply, replies).some(isReturned)),
  );
}
