import { isAutomaticFail } from "#domain/question-sets";
import { choicesOf } from "../reading.ts";
import type { Rule, SuggestedMark } from "../rule.ts";
import { type Requirement, SCOPE } from "./requirements.ts";

export const ASK: SuggestedMark = "further_information_required";

const AUTOMATIC = "This answer is an automatic failure of the whole assessment.";

interface Wrong {
  /** The choice that falls short. The default is "no". */
  choice?: string;
  why: string;
  fix: string;
  /** The default is non-compliant. An automatic failure is always a fail. */
  mark?: SuggestedMark;
}

/** The rule for a closed question that has a wrong choice. Its id is the topic's key. */
export function closedRule(topic: string, requirement: Requirement, wrong: Wrong): Rule {
  const { choice = "no", why, fix, mark = "non-compliant" } = wrong;
  return {
    id: topic,
    ...requirement,
    basis: "answer",
    topicKeys: [topic],
    judge({ answers }) {
      const reply = answers.get(topic);
      const choices = choicesOf(answers, topic);
      const isWrong = choices?.includes(choice);
      if (reply && isAutomaticFail(reply)) {
        return { why: isWrong ? `${why} ${AUTOMATIC}` : AUTOMATIC, fix, suggestedMark: "fail" };
      }
      if (!choices) return "unknown";
      return isWrong ? { why, fix, suggestedMark: mark } : "pass";
    },
  };
}

/** An operator's own question set can make an automatic failure of any other choice. */
export function otherAutomaticFailures(closed: readonly Rule[]): Rule {
  const covered = new Set(closed.flatMap(({ topicKeys }) => topicKeys));
  return {
    id: "other-automatic-failures",
    ...SCOPE.automatic,
    basis: "answer",
    topicKeys: [],
    judge({ answers }) {
      const others = [...answers].filter(
        ([topic, { question }]) => !covered.has(topic) && question.automatic_fail_on.length > 0,
      );
      const topicKeys = others.filter(([, reply]) => isAutomaticFail(reply)).map(([key]) => key);
      if (topicKeys.length > 0) {
        const fix = "Meet the requirement in the question's guidance, then change the answer.";
        return { why: AUTOMATIC, fix, suggestedMark: "fail", topicKeys };
      }
      const isAnswered = others.every(([, { answer }]) => answer.choices?.length);
      return others.length > 0 && isAnswered ? "pass" : "unknown";
    },
  };
}
