import { countOf, formatDate, joined, plusMonths } from "#domain/common";
import { BAND_LOOKS, type RiskBand, scorePercent } from "#domain/security-assessment";
import type { ScoreFacts, ScoreResult } from "../facts.ts";
import { type Period, isWithin } from "../months.ts";
import { type Ask, type Level, type Verdict, ask, notHeld } from "../verdict.ts";

const BAND_LEVELS: Record<RiskBand, Level> = {
  critical: "bad",
  high: "attention",
  moderate: "fair",
  low: "good",
};

const CURRENT_FOR_MONTHS = 12;

function basisOf({ isAudited }: ScoreResult): string {
  return isAudited ? "audited" : "self-declared";
}

/** In percentages, since the two editions are out of different totals. */
function movementOf(latest: ScoreResult, earlier: ScoreResult | undefined): string {
  const now = scorePercent(latest);
  if (!earlier) return `The first security assessment scored ${now}%.`;
  const then = scorePercent(earlier);
  if (earlier.isAudited !== latest.isAudited) {
    return `The new ${basisOf(latest)} score is ${now}%. The last, of ${then}%, was ${basisOf(earlier)}.`;
  }
  if (now === then) return `The security score stayed at ${now}% in a new assessment.`;
  return `The security score ${now > then ? "rose" : "fell"} from ${then}% to ${now}%.`;
}

function changeOf(facts: ScoreFacts, latest: ScoreResult, period: Period): string | undefined {
  if (isWithin(period, latest.scoredOn)) {
    const earlier = facts.results.findLast(({ scoredOn }) => scoredOn < period.firstDay);
    return movementOf(latest, earlier ?? facts.results.at(-2));
  }
  const { doneInMonth } = facts.roadmap;
  if (doneInMonth === 0) return undefined;
  return `The company ticked off ${countOf(doneInMonth, "item")} on its security roadmap.`;
}

function asksOf({ roadmap }: ScoreFacts, { band }: ScoreResult, isOld: boolean): Ask[] {
  if (isOld) return [ask("soon", "A new security assessment, as the last is over a year old.")];
  const asks: Ask[] = [];
  if (band === "critical" || band === "high") {
    const text = "Owners and a budget for the first items on the security roadmap.";
    asks.push(ask(band === "critical" ? "now" : "soon", text));
  }
  if (roadmap.overdue > 0) {
    asks.push(ask("soon", `New dates for ${countOf(roadmap.overdue, "overdue roadmap item")}.`));
  }
  return asks;
}

export function judgeScore(facts: ScoreFacts, period: Period): Verdict {
  const latest = facts.results.at(-1);
  if (!latest && facts.cover !== "held") {
    return notHeld(facts.cover, {
      service: "The security assessment",
      consequence: "there is no score",
      instead: "judges its security as a whole",
    });
  }
  if (!latest) {
    return {
      level: "unknown",
      label: "Not yet scored",
      summary: "The security assessment has not been scored yet.",
      asks: [ask("consider", "A date for finishing the security assessment.")],
    };
  }
  const isOld = plusMonths(latest.scoredOn, CURRENT_FOR_MONTHS) < period.lastDay;
  const { score, maxScore, band, scoredOn } = latest;
  return {
    level: isOld ? "unknown" : BAND_LEVELS[band],
    label: isOld ? "Out of date" : `${BAND_LOOKS[band].label} risk`,
    summary: joined(
      " ",
      `${score} out of ${maxScore} (${scorePercent(latest)}%),`,
      `${basisOf(latest)} on ${formatDate(scoredOn)}.`,
    ),
    change: changeOf(facts, latest, period),
    asks: asksOf(facts, latest, isOld),
  };
}
