import { countOf } from "#domain/common";
import { type ControlId, READINESS_CONTROLS } from "./controls.ts";
import { lookAhead } from "./outlook.ts";
import type { Basis, ControlResult, Readiness, Reason } from "./result.ts";
import type { Case, ReadinessRule } from "./rule.ts";
import { READINESS_RULES } from "./rules/index.ts";
import { declarationSource, sourcesOf, withoutReplaced } from "./sources.ts";
import { rankOf, worstOf } from "./status.ts";

/** For each rule, so that the row stays small enough to follow live. */
export const MOST_REASONS = 6;
const MOST_SOURCES = 8;

const BASES: Basis[] = ["answers", "technical"];

function worstFirst(reasons: Reason[]): Reason[] {
  return reasons.toSorted((one, other) => rankOf(one.status) - rankOf(other.status));
}

function reasonsOf(rule: ReadinessRule, given: Case): Reason[] {
  const about = { rule: rule.id, requirement: rule.requirement, basis: rule.basis };
  const reasons = worstFirst(rule.judge(given).map((judgement) => ({ ...about, ...judgement })));
  const next = reasons[MOST_REASONS];
  if (!next) return reasons;
  const text = `And ${countOf(reasons.length - MOST_REASONS, "more problem")} of this kind.`;
  const rest = { ...about, status: next.status, isMark: next.isMark, text };
  return [...reasons.slice(0, MOST_REASONS), rest];
}

function assessControl(control: ControlId, given: Case): ControlResult {
  const rules = READINESS_RULES.filter((rule) => rule.control === control);
  const reasons = worstFirst(rules.flatMap((rule) => reasonsOf(rule, given)));
  const verdicts = reasons.filter(({ status }) => status !== "unknown");
  const facts = rules.flatMap((rule) => rule.reads(given.evidence));
  const technical = withoutReplaced(sourcesOf(facts), given.today);
  const declared = given.declaration ? [declarationSource(given.declaration)] : [];
  return {
    control,
    status: worstOf(reasons.map(({ status }) => status)),
    reasons,
    sources: [...technical.slice(0, MOST_SOURCES), ...declared],
    restsOn: BASES.filter((basis) => verdicts.some((reason) => reason.basis === basis)),
  };
}

/** Would the organisation pass today? A control is as bad as its worst reason, and so is the whole. */
export function assessReadiness(given: Case): Readiness {
  const controls = READINESS_CONTROLS.map(({ id }) => assessControl(id, given));
  return {
    status: worstOf(controls.map(({ status }) => status)),
    hasEvidence: controls.some(({ sources }) => sources.length > 0),
    controls,
    outlook: lookAhead(given),
  };
}
