import { countOf, formatCount, joined } from "#domain/common";
import { scorePercent } from "#domain/security-assessment";
import type { TrainingFacts } from "../facts.ts";
import { type Verdict, ask, notHeld, sumOf, theCountOf } from "../verdict.ts";

/** It is 100 only when everything is passed, and 0 only when nothing is. */
function percentPassed({ enrolled, passed }: TrainingFacts["before"]): number {
  return scorePercent({ score: passed, maxScore: enrolled });
}

function trainingTotals({ courses }: TrainingFacts): TrainingFacts["before"] {
  return {
    enrolled: sumOf(courses, ({ enrolled }) => enrolled),
    passed: sumOf(courses, ({ passed }) => passed),
  };
}

function changeOf(facts: TrainingFacts): string | undefined {
  const { before, passesInMonth } = facts;
  const [then, now] = [percentPassed(before), percentPassed(trainingTotals(facts))];
  const change = joined(
    " ",
    passesInMonth > 0 && `Staff passed ${countOf(passesInMonth, "training course")}.`,
    before.enrolled > 0 && now !== then && `Training completion went from ${then}% to ${now}%.`,
  );
  return change || undefined;
}

export function judgeTraining(facts: TrainingFacts): Verdict {
  const { cover, people, peopleOverdue } = facts;
  if (cover !== "held")
    return notHeld(cover, {
      service: "Awareness training",
      consequence: "none is recorded here",
      instead: "trains its staff in security",
    });
  const totals = trainingTotals(facts);
  const { enrolled, passed } = totals;
  if (enrolled === 0) {
    return {
      level: "unknown",
      label: "Not started",
      summary: "Awareness training has been bought, but nobody is enrolled.",
      asks: [ask("consider", "A date by which staff will be enrolled in awareness training.")],
    };
  }
  const late = countOf(peopleOverdue, "person", "people");
  const words = {
    summary: joined(
      " ",
      `${formatCount(passed)} of ${countOf(enrolled, "course")} passed (${percentPassed(totals)}%),`,
      `across ${countOf(people, "person", "people")}.`,
      peopleOverdue > 0 && `${late} missed a due date.`,
    ),
    change: changeOf(facts),
  };
  if (peopleOverdue > 0) {
    const asks = [
      ask(
        "soon",
        `Managers to follow up ${theCountOf(peopleOverdue, "person", "people")} with overdue training.`,
      ),
    ];
    return { level: "attention", label: "Overdue", ...words, asks };
  }
  if (passed < enrolled) return { level: "fair", label: "Under way", ...words, asks: [] };
  return { level: "good", label: "All passed", ...words, asks: [] };
}
