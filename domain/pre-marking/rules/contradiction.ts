import type { Case, Rule, SuggestedMark } from "../rule.ts";
import { ASK } from "./closed.ts";
import type { Requirement } from "./requirements.ts";

interface Contradiction {
  topicKeys: string[];
  /** Things that cannot all be so. Undefined is one that the answers do not settle. */
  when(given: Case): (boolean | undefined)[];
  why: string;
  fix: string;
  /** The default asks for more, since a rule cannot tell which answer is wrong. */
  mark?: SuggestedMark;
}

export function contradiction(id: string, requirement: Requirement, details: Contradiction): Rule {
  const { topicKeys, why, fix, mark = ASK } = details;
  return {
    id,
    ...requirement,
    basis: "contradiction",
    topicKeys,
    judge(given) {
      const facts = details.when(given);
      if (facts.includes(false)) return "pass";
      return facts.includes(undefined) ? "unknown" : { why, fix, suggestedMark: mark };
    },
  };
}
