import { countOf, joined, listOf } from "#domain/common";
import type { BoardFacts } from "./facts.ts";
import { judgeCertification } from "./subjects/certification.ts";
import { judgeFindings } from "./subjects/findings.ts";
import { judgeIncidents } from "./subjects/incidents.ts";
import { judgeReadiness } from "./subjects/readiness.ts";
import { judgeScore } from "./subjects/score.ts";
import { judgeTraining } from "./subjects/training.ts";
import {
  type Ask,
  type Level,
  SUBJECTS,
  type Subject,
  URGENCIES,
  type Verdict,
} from "./verdict.ts";

/** More would not fit the first page, nor a meeting. Each section lists all of its own. */
export const MOST_LEADING_ASKS = 5;

export const SUBJECT_ORDER = Object.keys(SUBJECTS) as Subject[];

/** What the first page says. */
export interface Briefing {
  headline: { level: Level; title: string; detail: string };
  verdicts: Record<Subject, Verdict>;
  changes: string[];
  /** The most urgent first. */
  asks: Ask[];
}

function headlineOf(verdicts: Briefing["verdicts"]): Briefing["headline"] {
  const named = (...levels: Level[]): string[] =>
    SUBJECT_ORDER.filter((subject) => levels.includes(verdicts[subject].level)).map((subject) =>
      SUBJECTS[subject].toLowerCase(),
    );
  const sentence = (lead: string, names: string[]): string | false =>
    names.length > 0 && `${lead} ${listOf(names, SUBJECT_ORDER.length)}.`;
  const [bad, watched, unknown] = [named("bad"), named("attention"), named("unknown")];
  const detail = joined(
    " ",
    sentence("Act on", bad),
    sentence("Keep watch on", watched),
    sentence("Too little is known about", unknown),
  );
  const needing = (names: string[]): string => countOf(names.length, "area needs", "areas need");
  if (bad.length > 0) return { level: "bad", title: `${needing(bad)} action now`, detail };
  if (watched.length > 0) {
    return { level: "attention", title: `${needing(watched)} attention`, detail };
  }
  if (unknown.length > named("good", "fair").length) {
    return { level: "unknown", title: "Too little is measured to give assurance", detail };
  }
  if (unknown.length > 0)
    return { level: "fair", title: "No concerns in what is measured", detail };
  return { level: "good", title: "No concerns this month", detail: "All six areas were measured." };
}

export function briefingOf(facts: BoardFacts): Briefing {
  const { period } = facts;
  const verdicts: Briefing["verdicts"] = {
    certification: judgeCertification(facts.certification, period),
    readiness: judgeReadiness(facts.readiness, period),
    score: judgeScore(facts.score, period),
    findings: judgeFindings(facts.findings, period),
    incidents: judgeIncidents(facts.incidents, period),
    training: judgeTraining(facts.training),
  };
  const inOrder = SUBJECT_ORDER.map((subject) => verdicts[subject]);
  const asks = inOrder.flatMap((verdict) => verdict.asks);
  return {
    headline: headlineOf(verdicts),
    verdicts,
    changes: inOrder.flatMap(({ change }) => change ?? []),
    asks: URGENCIES.flatMap((urgency) => asks.filter((each) => each.urgency === urgency)),
  };
}
