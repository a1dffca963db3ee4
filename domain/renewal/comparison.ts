import type { DisplayStatus } from "#domain/common";
import { type Reply, answerText } from "#domain/question-sets";
import { fitAnswer } from "./fit.ts";
import type { History } from "./types.ts";

export type Comparison = "changed" | "new" | "unchanged";

export const COMPARISONS: Record<Comparison, DisplayStatus> = {
  changed: { label: "Changed since last year", colour: "orange" },
  new: { label: "New this year", colour: "blue" },
  unchanged: { label: "Same as last year", colour: "grey" },
};

/**
 * How an answer stands against last year's. Files are attached afresh each year, so they count
 * only where they are the answer. An option or a column that was only relabelled is no change.
 */
export function compareWithLastYear({ last }: History, reply: Reply): Comparison {
  if (!last) return "new";
  if (reply.question.answer_type.type === "Upload") {
    return last.files.length + reply.files.length > 0 ? "changed" : "unchanged";
  }
  const fit = fitAnswer(last, reply.question);
  const before = fit?.isWhole ? { ...reply, answer: fit.answer } : last;
  return answerText(before) === answerText(reply) ? "unchanged" : "changed";
}
