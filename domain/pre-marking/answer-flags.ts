import { type Day, NOTE_LENGTH, clip, joined } from "#domain/common";
import { type Citation, type Evidence, NO_EVIDENCE } from "#domain/evidence";
import { cleanTopics } from "./clean.ts";
import { byTopic, flagsOf, preMark } from "./pre-mark.ts";
import type { Flag, TopicReply } from "./rule.ts";

export type Citations = Citation[];

export interface CheckedReply extends TopicReply {
  id: string;
}

/** One rule's objection to one answer, named as the database and the API name it. */
export interface AnswerFlag {
  answer_id: string;
  rule_id: string;
  requirement: string;
  reason: string;
  remedy: string;
  citations: Citations;
  would_fail: boolean;
}

export interface SuggestingFlag extends AnswerFlag {
  suggested_mark: (typeof GRAVEST_FIRST)[number] | "submitted" | "passed";
}

export interface Check {
  flags: SuggestingFlag[];
  /** The closed answers that meet the rules and leave nothing to read. */
  cleanIds: Set<string>;
  /** The rules that the answers alone satisfy. */
  settledRules: Set<string>;
}

const GRAVEST_FIRST = ["fail", "non-compliant", "further_information_required"] as const;

export function flagKey({ answer_id, rule_id }: AnswerFlag): string {
  return `${answer_id} ${rule_id}`;
}

/** Those that would fail come first. */
export function flagsOn<Item extends AnswerFlag>(flags: readonly Item[], answerId: string): Item[] {
  return flags
    .filter(({ answer_id }) => answer_id === answerId)
    .sort(
      (one, other) =>
        Number(other.would_fail) - Number(one.would_fail) ||
        one.rule_id.localeCompare(other.rule_id),
    );
}

export function flagTitle({ would_fail, citations }: AnswerFlag, isCertified = false): string {
  if (citations.length > 0) return "The evidence contradicts this answer";
  if (isCertified) return `This answer ${would_fail ? "would fail" : "may not pass"} today`;
  return would_fail ? "This answer fails the assessment" : "This answer may not pass";
}

function onAnswer(flag: Flag, { id }: CheckedReply): SuggestingFlag {
  return {
    answer_id: id,
    rule_id: flag.ruleId,
    requirement: flag.requirement,
    reason: flag.why,
    remedy: flag.fix,
    citations: flag.citations,
    would_fail: flag.suggestedMark === "fail",
    suggested_mark: flag.suggestedMark,
  };
}

/** Applies the rules to an assessment's answers, hidden ones included, and says which each is on. */
export function checkAnswers(
  replies: readonly CheckedReply[],
  evidence: Evidence,
  today: Day,
): Check {
  const answers = byTopic(replies);
  const results = preMark(answers, evidence, today);
  const raised = flagsOf(results);
  const flags = replies.flatMap((reply) =>
    raised
      .filter(({ topicKeys }) => topicKeys.includes(reply.question.topic_key))
      .map((flag) => onAnswer(flag, reply)),
  );
  const topics = cleanTopics(answers, results);
  const clean = replies.filter(({ question }) => topics.includes(question.topic_key));
  const settled = results.filter(({ outcome, basis }) => outcome === "pass" && basis === "answer");
  return {
    flags,
    cleanIds: new Set(clean.map(({ id }) => id)),
    settledRules: new Set(settled.map(({ ruleId }) => ruleId)),
  };
}

/**
 * The flags for someone who is typing. Stored ones trail a save by a moment, so what the answers
 * alone decide is worked out on the spot. Tables are left to the server's support dates.
 */
export function flagsWhileAnswering(
  stored: readonly AnswerFlag[],
  replies: readonly CheckedReply[],
  today: Day,
): AnswerFlag[] {
  const { flags, settledRules } = checkAnswers(replies, NO_EVIDENCE, today);
  const isTable = (id: string): boolean =>
    replies.some((reply) => reply.id === id && reply.question.answer_type.type === "Table");
  const standing = stored.filter(
    ({ answer_id, rule_id }) => isTable(answer_id) || !settledRules.has(rule_id),
  );
  const keys = new Set(standing.map(flagKey));
  return [
    ...standing,
    ...flags.filter((flag) => !isTable(flag.answer_id) && !keys.has(flagKey(flag))),
  ];
}

/** The gravest of the suggested marks, with the flags' words after any note already written. */
export function suggestionOf(
  flags: readonly SuggestingFlag[],
  note: string,
): { status: Flag["suggestedMark"]; auditor_notes: string } | undefined {
  const status = GRAVEST_FIRST.find((each) => flags.some((flag) => flag.suggested_mark === each));
  if (!status) return undefined;
  const lines = flags.map(({ reason, remedy }) => `${reason} ${remedy}`);
  const added = lines.filter((line) => !note.includes(line)).join("\n");
  const room = NOTE_LENGTH.max - note.length - 1;
  if (added === "" || room < NOTE_LENGTH.min) return { status, auditor_notes: note };
  return { status, auditor_notes: joined("\n", note, clip(added, room)) };
}
