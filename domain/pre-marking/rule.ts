import type { Day } from "#domain/common";
import type { Citation, Evidence } from "#domain/evidence";
import type { Control, Question, Reply } from "#domain/question-sets";

export interface TopicReply extends Reply {
  question: Question & { topic_key: string };
}

export type AnswersByTopic = ReadonlyMap<string, TopicReply>;

/** The marks that are not a pass, as a marked answer stores them. */
export type SuggestedMark = "fail" | "non-compliant" | "further_information_required";

/** What a rule holds an answer against: the scheme, other answers, or evidence. */
export type Basis = "answer" | "contradiction" | "evidence";

export interface Problem {
  /** It gives counts, and leaves the names of hosts and findings to the citations. */
  why: string;
  fix: string;
  suggestedMark: SuggestedMark;
  /** Without it, all of the rule's topics. */
  topicKeys?: string[];
  citations?: Citation[];
}

export type Verdict = "pass" | "unknown" | Problem;

export interface Case {
  /** Only those that are showing. */
  answers: AnswersByTopic;
  evidence: Evidence;
  today: Day;
}

export interface Rule {
  id: string;
  control: Control;
  /** The section of the scheme's requirements, and what it asks. */
  requirement: string;
  basis: Basis;
  /** The questions that it speaks for. */
  topicKeys: string[];
  judge(given: Case): Verdict;
}

/** Plain JSON. A rule raises one at most, so `ruleId` identifies it. */
export interface Flag extends Required<Problem>, Pick<Rule, "control" | "requirement" | "basis"> {
  ruleId: string;
}

export interface RuleResult extends Pick<Rule, "control" | "requirement" | "basis" | "topicKeys"> {
  ruleId: string;
  outcome: "pass" | "flag" | "unknown";
  flag?: Flag;
}
