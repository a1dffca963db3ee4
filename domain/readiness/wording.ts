import { type Day, countOf, daysBetween, listOf } from "#domain/common";
import { type ControlId, READINESS_CONTROLS, controlLabel } from "./controls.ts";
import type { Basis, ControlChange, ControlResult, Step } from "./result.ts";
import { READINESS_LABELS, type ReadinessStatus, rankOf, worstOf } from "./status.ts";

/** "today", "in 3 days" or "12 days ago". */
export function relativeDay(day: Day, today: Day): string {
  const days = daysBetween(today, day);
  if (days === 0) return "today";
  if (Math.abs(days) === 1) return days > 0 ? "tomorrow" : "yesterday";
  return days > 0 ? `in ${countOf(days, "day")}` : `${countOf(-days, "day")} ago`;
}

export function describeBasis(restsOn: Basis[]): string {
  if (restsOn.length === 0) return "No current evidence";
  if (restsOn.length > 1) return "Answers and technical evidence";
  return restsOn[0] === "answers" ? "Answers alone" : "Technical evidence alone";
}

function namesOf(controls: { control: ControlId }[]): string {
  if (controls.length === READINESS_CONTROLS.length) return "all five controls";
  return listOf(controls.map(({ control }) => controlLabel(control).toLowerCase()));
}

/** The answer to "Would we pass today?", in a sentence or two. */
export function describeVerdict(controls: ControlResult[]): string {
  const overall = worstOf(controls.map(({ status }) => status));
  const worst = controls.filter(({ status }) => status === overall);
  const names = namesOf(worst);
  if (overall === "fail") return `No. The evidence shows a fail on ${names}.`;
  if (overall === "at-risk") return `Perhaps not. There is something to put right in ${names}.`;
  if (overall === "unknown") return `Nobody can say. Evidence is missing or too old for ${names}.`;
  const declared = controls.filter(({ restsOn }) => !restsOn.includes("technical"));
  if (declared.length === 0) return "Yes, on the evidence held.";
  if (declared.length === controls.length) return "Yes, but on the answers alone.";
  return `Yes, though on the answers alone for ${namesOf(declared)}.`;
}

export function describeChange({ control, from, to }: ControlChange): string {
  const [before, after] = [from, to].map((status) => READINESS_LABELS[status].toLowerCase());
  return `${controlLabel(control)}: from ${before} to ${after}`;
}

const WORSENINGS: Partial<Record<ReadinessStatus, string>> = {
  fail: "would now fail on",
  "at-risk": "now at risk on",
  unknown: "can no longer be sure of",
};

/** For a subject line. It names only the worst of the changes. */
export function describeWorsening(changes: ControlChange[]): string {
  const worst = worstOf(changes.map(({ to }) => to));
  return `${WORSENINGS[worst]} ${namesOf(changes.filter(({ to }) => to === worst))}`;
}

export interface NextStep extends Step {
  /** That of the worst reason that asks for it. */
  status: ReadinessStatus;
}

/** What these controls ask for, the worst first, and each thing once. */
export function nextSteps(controls: ControlResult[]): NextStep[] {
  const steps = controls
    .flatMap(({ reasons }) => reasons)
    .flatMap(({ step, status }) => (step ? { ...step, status } : []))
    .toSorted((one, other) => rankOf(one.status) - rankOf(other.status));
  const keys = steps.map(({ text, place }) => JSON.stringify([text, place]));
  return steps.filter((_, index) => keys.indexOf(keys[index] ?? "") === index);
}
