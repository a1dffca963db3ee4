import type { Citation } from "#domain/evidence";
import { chose } from "../reading.ts";
import type { Case, Problem, Rule, Verdict } from "../rule.ts";
import { ASK } from "./closed.ts";
import type { Requirement } from "./requirements.ts";

const MOST_CITATIONS = 5;

interface Check {
  /** The choice on each topic that the evidence could belie. */
  claims: Record<string, string>;
  weigh(given: Case): Verdict;
}

/** Evidence does not say which side of a partial scope it is on, so it can only raise a question. */
export function withinScope({ answers }: Case, problem: Problem): Problem {
  const citations: Citation[] = (problem.citations ?? []).slice(0, MOST_CITATIONS);
  if (!chose(answers, "scope-extent", "partial")) return { ...problem, citations };
  const fix = `${problem.fix} If it is outside your scope, say so.`;
  return { ...problem, citations, fix, suggestedMark: ASK };
}

/** It is unknown until one of the claims is made. An answer that admits the fault has its own rule. */
export function evidenceRule(id: string, requirement: Requirement, check: Check): Rule {
  return {
    id,
    ...requirement,
    basis: "evidence",
    topicKeys: Object.keys(check.claims),
    judge(given) {
      const topicKeys = Object.entries(check.claims)
        .filter(([topic, value]) => chose(given.answers, topic, value))
        .map(([topic]) => topic);
      if (topicKeys.length === 0) return "unknown";
      const verdict = check.weigh(given);
      return typeof verdict === "string" ? verdict : withinScope(given, { ...verdict, topicKeys });
    },
  };
}
