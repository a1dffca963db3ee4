import { isBlank, isComplete } from "#domain/question-sets";
import { flagsOf, showing } from "./pre-mark.ts";
import { choicesOf, chose } from "./reading.ts";
import type { AnswersByTopic, RuleResult, TopicReply } from "./rule.ts";

/** These only inform, so no choice is wrong. */
const INFORMATIONAL = [
  "sector",
  "first-time-or-renewal",
  "reasons-for-applying",
  "cyber-advisor",
  "contact-after-breach",
  "how-heard",
  "contact-for-research",
  "early-warning",
  "legal-form",
  "several-entities",
  "insurance-eligibility",
  "insurance-opt-in",
];

/** Either choice passes here. What follows from it is judged in another question. */
const EITHER_WAY = [
  "scope-extent",
  "networks-at-stated-sites",
  "internet-at-each-site",
  "firewall-remote-administration",
  "hosts-external-services",
  "unlicensed-or-unsupported-software",
  "cloud-mfa-available",
];

/** "No" passes here only if a person finds the written process sound. */
const YES_PASSES = ["operating-system-automatic-updates", "application-automatic-updates"];

function hasNothingToRead(reply: TopicReply): boolean {
  const { question, answer, files } = reply;
  const { type } = question.answer_type;
  const isClosed = type === "Yes_No" || type === "Multiple_Choice";
  const hasWords = Boolean(answer.details?.trim()) || Boolean(answer.note?.trim());
  return isClosed && !isBlank(reply) && isComplete(reply) && !hasWords && files.length === 0;
}

/** The closed questions that an auditor can accept together, in number order. */
export function cleanTopics(answers: AnswersByTopic, results: readonly RuleResult[]): string[] {
  const flagged = new Set(flagsOf(results).flatMap(({ topicKeys }) => topicKeys));
  // That nothing contradicts an answer does not make it a good one.
  const passes = results.filter(({ outcome, basis }) => outcome === "pass" && basis === "answer");
  const sound = new Set([
    ...INFORMATIONAL,
    ...EITHER_WAY.filter((topic) => choicesOf(answers, topic)),
    ...YES_PASSES.filter((topic) => chose(answers, topic, "yes")),
    ...passes.flatMap(({ topicKeys }) => topicKeys),
  ]);
  return [...showing(answers)]
    .filter(([topic, reply]) => sound.has(topic) && !flagged.has(topic) && hasNothingToRead(reply))
    .map(([topic]) => topic);
}
