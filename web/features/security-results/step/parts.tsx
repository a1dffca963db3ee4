import type { ReactNode } from "react";
import { countOf, dayOf, formatDate, joined } from "#domain/common";
import { EFFORTS } from "#domain/question-sets";
import { STEP_STATES, stepState } from "#domain/security-results";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import type { Step } from "../use-results.ts";

/** "+8 points · A few hours". */
export function worthOf(step: Step): string {
  return `+${countOf(step.points, "point")} · ${EFFORTS[step.topic.effort].label}`;
}

/** Only for the two states that its owner and date do not make plain. */
export function StateBadge({ step }: { step: Step }): ReactNode {
  const state = stepState(step, dayOf(new Date()));
  return (state === "done" || state === "overdue") && <StatusBadge status={STEP_STATES[state]} />;
}

/** Who ticked it off and when, or else whose it is and when it is due. */
export function planOf(
  { done_at, done_by_name, owner_name, hasOwnerLeft, due_on }: Step,
  separator = " · ",
): string {
  if (done_at) return `Ticked off by ${done_by_name} on ${formatDate(done_at)}`;
  const owner = joined(" ", owner_name, hasOwnerLeft && "(has left)");
  return joined(separator, owner, due_on && `Due ${formatDate(due_on)}`);
}
