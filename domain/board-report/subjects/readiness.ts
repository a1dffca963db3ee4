import { countOf, formatDate, joined, listOf } from "#domain/common";
import { READINESS_CONTROLS, READINESS_LABELS, type ReadinessStatus } from "#domain/readiness";
import type { ReadinessDay, ReadinessFacts } from "../facts.ts";
import type { Period } from "../months.ts";
import { type Ask, type Level, type Verdict, ask } from "../verdict.ts";

export const READINESS_LEVELS: Record<ReadinessStatus, Level> = {
  pass: "good",
  "at-risk": "attention",
  fail: "bad",
  unknown: "unknown",
};

const MOST_NAMED_CONTROLS = 2;

/** Names the controls that have the day's own status, or counts them if there are many. */
function controlsBehind({ status, controls }: ReadinessDay): string {
  const behind = READINESS_CONTROLS.filter(({ id }) => controls[id] === status);
  if (behind.length > MOST_NAMED_CONTROLS) return `${behind.length} of the five controls`;
  return listOf(behind.map(({ label }) => label.toLowerCase()));
}

function wordsFor(last: ReadinessDay): { summary: string; asks: Ask[] } {
  const controls = controlsBehind(last);
  switch (last.status) {
    case "pass":
      return { summary: "On the evidence held, it would pass Cyber Essentials.", asks: [] };
    case "at-risk":
      return {
        summary: `A Cyber Essentials pass is at risk on ${controls}.`,
        asks: [ask("soon", `A named owner for what puts a pass at risk on ${controls}.`)],
      };
    case "fail":
      return {
        summary: `It would fail Cyber Essentials on ${controls}.`,
        asks: [ask("now", `A dated plan to meet Cyber Essentials on ${controls}.`)],
      };
    case "unknown":
      return {
        summary: `There is too little recent evidence to judge ${controls}.`,
        asks: [ask("consider", `Fresh evidence for ${controls}.`)],
      };
  }
}

function changeOf({ days, before }: ReadinessFacts, last: ReadinessDay): string | undefined {
  const word = ({ status }: ReadinessDay): string => READINESS_LABELS[status].toLowerCase();
  const failing = days.filter(({ status }) => status === "fail").length;
  const hasMoved = before && before.status !== last.status;
  const change = joined(
    " ",
    hasMoved && `Readiness went from “${word(before)}” to “${word(last)}”.`,
    failing > 0 &&
      last.status !== "fail" &&
      `The company would have failed Cyber Essentials on ${countOf(failing, "day")}.`,
  );
  return change || undefined;
}

export function judgeReadiness(facts: ReadinessFacts, period: Period): Verdict {
  const last = facts.days.at(-1);
  if (!last) {
    return {
      level: "unknown",
      label: "Not measured",
      summary: "No record is held for the month to show whether it would pass Cyber Essentials.",
      asks: [],
    };
  }
  const { summary, asks } = wordsFor(last);
  const asAt = last.day < period.lastDay && `That is as at ${formatDate(last.day)}.`;
  return {
    level: READINESS_LEVELS[last.status],
    label: READINESS_LABELS[last.status],
    summary: joined(" ", summary, asAt),
    change: changeOf(facts, last),
    asks,
  };
}
