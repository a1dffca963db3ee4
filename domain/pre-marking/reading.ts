import { hasNone, isBlank, optionsOf, tableCells } from "#domain/question-sets";
import type { AnswersByTopic } from "./rule.ts";

const YES_NO = ["yes", "no"];
const PASSWORDS = ["mfa-8", "block-list-8", "length-12", "passwordless"];
const LIMITS = ["mfa", "throttling", "lockout", "other"];

/** The options that the rules were written for. Any other closed question has yes and no. */
const OPTIONS: Record<string, string[]> = {
  "scope-extent": ["whole", "partial"],
  "firewall-password-method": [...PASSWORDS, "none"],
  "firewall-remote-administration-protection": ["mfa", "allow-list", "both", "neither"],
  "external-service-sign-in": [...PASSWORDS, "other"],
  "external-service-guessing-limits": LIMITS,
  "password-guessing-limits": LIMITS,
  "password-quality": [...PASSWORDS, "other"],
  "malware-protection-methods": ["anti-malware", "allow-list", "neither"],
};

export type Cells = Partial<Record<string, string>>;

/** Undefined if the question is missing or unanswered, or no longer has the options it had. */
export function choicesOf(answers: AnswersByTopic, topic: string): string[] | undefined {
  const reply = answers.get(topic);
  const type = reply?.question.answer_type;
  if (type?.type !== "Yes_No" && type?.type !== "Multiple_Choice") return undefined;
  const expected = OPTIONS[topic] ?? YES_NO;
  const offered = optionsOf(type).map(({ value }) => value);
  const chosen = reply?.answer.choices ?? [];
  const isUnchanged =
    offered.length === expected.length && expected.every((value) => offered.includes(value));
  const most = type.type === "Multiple_Choice" && type.input === "CHECKBOX" ? offered.length : 1;
  const isSound = chosen.length <= most && chosen.every((value) => offered.includes(value));
  return isUnchanged && isSound && chosen.length > 0 ? chosen : undefined;
}

/** Whether this is among the choices, or undefined where they cannot be read. */
export function chose(answers: AnswersByTopic, topic: string, value: string): boolean | undefined {
  return choicesOf(answers, topic)?.includes(value);
}

/** A table's rows in words, by column. Empty for "none", and undefined if it is unanswered. */
export function rowsOf(
  answers: AnswersByTopic,
  topic: string,
  needed: string[] = [],
): Cells[] | undefined {
  const reply = answers.get(topic);
  const type = reply?.question.answer_type;
  if (!reply || type?.type !== "Table" || isBlank(reply)) return undefined;
  const keys = type.columns.map(({ key }) => key);
  if (!needed.every((key) => keys.includes(key))) return undefined;
  return tableCells(type, reply.answer).map((cells) =>
    Object.fromEntries(keys.map((key, index) => [key, cells[index]])),
  );
}

export function hasRows(answers: AnswersByTopic, topic: string): boolean | undefined {
  const rows = rowsOf(answers, topic);
  return rows && rows.length > 0;
}

/** Whether any row has one of these in a column of choices. Undefined if that cannot be told. */
export function listsAny(
  answers: AnswersByTopic,
  topic: string,
  column: string,
  values: string[],
): boolean | undefined {
  const reply = answers.get(topic);
  const type = reply?.question.answer_type;
  if (!reply || type?.type !== "Table" || isBlank(reply)) return undefined;
  const offered = type.columns.find(({ key }) => key === column)?.options ?? [];
  if (!values.every((each) => offered.some(({ value }) => value === each))) return undefined;
  if (hasNone(type, reply.answer)) return false;
  return (reply.answer.rows ?? []).some((row) => values.includes(row[column] ?? ""));
}

export function not(fact: boolean | undefined): boolean | undefined {
  return fact === undefined ? undefined : !fact;
}

/** True if any is, false if none is, and otherwise not known. */
export function anyOf(...facts: (boolean | undefined)[]): boolean | undefined {
  return facts.includes(true) || (facts.includes(undefined) ? undefined : false);
}
