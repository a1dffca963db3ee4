import { type DisplayStatus, countOf } from "#domain/common";
import { type Reply, isBlank } from "#domain/question-sets";
import { compareWithLastYear } from "./comparison.ts";
import type { History, QuestionChange } from "./types.ts";

/** Why a question of a renewal needs a closer look, worst first. */
export const ATTENTIONS = [
  "contradicted",
  "non-compliant",
  "not-carried",
  "changed",
  "new",
] as const;

export type Attention = (typeof ATTENTIONS)[number];

export const ATTENTION_STATUSES: Record<Attention, DisplayStatus> = {
  contradicted: { label: "Evidence disagrees", colour: "red" },
  "non-compliant": { label: "Non-compliant last year", colour: "orange" },
  "not-carried": { label: "Not carried in full", colour: "orange" },
  changed: { label: "Changed question", colour: "blue" },
  new: { label: "New question", colour: "blue" },
};

export const CHANGE_WORDS: Record<QuestionChange, string> = {
  wording: "It is worded differently.",
  type: "It takes another kind of answer.",
  options: "Its options are different.",
  columns: "Its columns are different.",
  rules: "What it requires is different.",
};

/** `isContradicted` says whether today's evidence disagrees with the answer as it stands. */
export function attentionsOf(history: History, reply: Reply, isContradicted: boolean): Attention[] {
  const { isNew, changes, last, carried } = history;
  // Once the customer has rewritten it, it is no longer last year's answer that is at fault.
  const isLastYears =
    !isBlank(reply) && (carried === "part" || compareWithLastYear(history, reply) === "unchanged");
  const applies: Record<Attention, boolean> = {
    contradicted: isContradicted && isLastYears,
    "non-compliant": last?.nonCompliance !== undefined,
    "not-carried": carried === "part" || carried === "unfit",
    changed: changes.length > 0,
    new: isNew,
  };
  return ATTENTIONS.filter((attention) => applies[attention]);
}

/** "2 new questions", for a section or the whole. */
export function attentionCount(attention: Attention, count: number): string {
  const words: Record<Attention, string> = {
    contradicted: `${count} against the evidence`,
    "non-compliant": `${count} non-compliant last year`,
    "not-carried": `${count} not carried in full`,
    changed: countOf(count, "changed question"),
    new: countOf(count, "new question"),
  };
  return words[attention];
}
