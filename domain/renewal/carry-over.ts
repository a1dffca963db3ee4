import { type Answer, isBlank, isComplete } from "#domain/question-sets";
import { fitAnswer } from "./fit.ts";
import { questionChanges } from "./question-changes.ts";
import type { Carried, History, LastYear, PastReplies, PastReply, TopicReply } from "./types.ts";

export const RENEWAL_TOPIC = "first-time-or-renewal";

interface Outcome {
  carried: Carried;
  /** What to store. Missing where this year's answer stays as it is. */
  answer?: Answer;
}

export interface CarriedReply<Item> {
  reply: Item;
  history: History;
  answer?: Answer;
}

export interface CarryOver<Item> {
  /** One for each of this year's questions, in the order given. */
  replies: CarriedReply<Item>[];
  /** Last year's answers on topics that this year's set does not have. */
  retired: PastReplies;
}

/** Wider than `isBlank`, since an explanation can outlast the choice that called for it. */
function hasTyping({ text, details, note, choices = [], rows = [], none }: Answer): boolean {
  const words = [text, details, note, ...choices, ...rows.flatMap((row) => Object.values(row))];
  return none === true || words.some((each) => each?.trim());
}

function outcomeOf({ question, answer }: TopicReply, last: PastReply | undefined): Outcome {
  if (hasTyping(answer)) return { carried: "already-answered" };
  if (question.topic_key === RENEWAL_TOPIC) {
    const renewal: Answer = { choices: ["renewal"] };
    const isOffered = isComplete({
      question: { ...question, optional: false, evidence: "No" },
      answer: renewal,
      files: [],
    });
    // Last year's "first time" is false now, so it is never the fallback.
    return isOffered ? { carried: "set-to-renewal", answer: renewal } : { carried: "nothing" };
  }
  if (!last || isBlank({ ...last, files: [] })) return { carried: "nothing" };
  const fit = fitAnswer(last, question);
  if (!fit) return { carried: "unfit" };
  return { carried: fit.isWhole ? "whole" : "part", answer: fit.answer };
}

/** Maps last year's answers onto this year's questions by topic key. Numbers play no part. */
export function carryOver<Item extends TopicReply>(
  lastYear: LastYear,
  replies: readonly Item[],
): CarryOver<Item> {
  const asked = new Map(lastYear.questions.map((question) => [question.topic_key, question]));
  const answered = new Map(lastYear.replies.map((reply) => [reply.question.topic_key, reply]));
  const topics = new Set(replies.map(({ question }) => question.topic_key));
  const carry = (reply: Item): CarriedReply<Item> => {
    const before = asked.get(reply.question.topic_key);
    const last = answered.get(reply.question.topic_key);
    const changes = before ? questionChanges(before, reply.question) : [];
    const { carried, answer } = outcomeOf(reply, last);
    return { reply, answer, history: { isNew: !before, changes, last, carried } };
  };
  return {
    replies: replies.map(carry),
    retired: lastYear.replies.filter(
      (reply) => !topics.has(reply.question.topic_key) && !isBlank(reply),
    ),
  };
}
