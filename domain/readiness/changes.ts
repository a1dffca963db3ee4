import type { ControlChange, ControlResult } from "./result.ts";
import { rankOf } from "./status.ts";

/** Before its first evaluation, every control of an organisation is unknown. */
export function changesBetween(before: ControlResult[], after: ControlResult[]): ControlChange[] {
  return after.flatMap(({ control, status: to, reasons }) => {
    const from = before.find((earlier) => earlier.control === control)?.status ?? "unknown";
    return from === to ? [] : { control, from, to, reason: reasons[0]?.text ?? "" };
  });
}

/** Sending marks tells everyone already, so a change that only they explain needs no message. */
export function notFromMarks(changes: ControlChange[], after: ControlResult[]): ControlChange[] {
  const hasOtherCause = ({ control, to }: ControlChange): boolean =>
    after
      .filter((result) => result.control === control)
      .some(({ reasons }) => reasons.some(({ status, isMark }) => status === to && !isMark));
  return changes.filter(hasOtherCause);
}

/** A control that worsens again this soon is flapping, and its people have already been told. */
export const QUIET_MINUTES = 60;

/** The changes for the worse, but for any that only repeats a recent one. */
export function worthTelling(changes: ControlChange[], recent: ControlChange[]): ControlChange[] {
  const told = recent.filter(isWorse);
  const isRepeat = ({ control, to }: ControlChange): boolean =>
    told.some((earlier) => earlier.control === control && rankOf(earlier.to) <= rankOf(to));
  return changes.filter((change) => isWorse(change) && !isRepeat(change));
}

export function isWorse({ from, to }: Pick<ControlChange, "from" | "to">): boolean {
  return rankOf(to) < rankOf(from);
}
