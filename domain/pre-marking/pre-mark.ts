import type { Day } from "#domain/common";
import type { Evidence } from "#domain/evidence";
import { visibleReplies } from "#domain/question-sets";
import type { AnswersByTopic, Case, Flag, Rule, RuleResult, TopicReply } from "./rule.ts";
import { RULES } from "./rules/index.ts";

export function byTopic(replies: readonly TopicReply[]): AnswersByTopic {
  return new Map(replies.map((reply) => [reply.question.topic_key, reply]));
}

export function showing(answers: AnswersByTopic): AnswersByTopic {
  return byTopic(visibleReplies([...answers.values()]));
}

function apply(rule: Rule, given: Case): RuleResult {
  const { id: ruleId, control, requirement, basis, topicKeys } = rule;
  const about = { ruleId, control, requirement, basis, topicKeys };
  const verdict = rule.judge(given);
  if (typeof verdict === "string") return { ...about, outcome: verdict };
  const shown = (verdict.topicKeys ?? topicKeys).filter((topic) => given.answers.has(topic));
  return {
    ...about,
    outcome: "flag",
    flag: { ...about, citations: [], ...verdict, topicKeys: shown },
  };
}

/** Every rule's result. Give it all of the answers, since it works out which are hidden. */
export function preMark(answers: AnswersByTopic, evidence: Evidence, today: Day): RuleResult[] {
  const given = { answers: showing(answers), evidence, today };
  return RULES.map((rule) => apply(rule, given));
}

export function flagsOf(results: readonly RuleResult[]): Flag[] {
  return results.flatMap(({ flag }) => flag ?? []);
}
