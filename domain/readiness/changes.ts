import type { ControlChange, ControlResult } from "./result.ts";
import { rankOf } from "./status.ts";

/** Before its first evaluation, every control of an organisation is unknown. */
export function changesBetween(before: ControlResult[], after: ControlResult[]): ControlChange[] {
  return after.flatMap(({ control, status: to, reasons }) => {
    const from = before.find((earlier) => earlier.control === control)?.status ?? "unknown";
    return from === to ? [] : { control, from, to, reason: reasons[0]?.text ?? "" };
  });
}

export function isWorse({ from, to }: Pick<ControlChange, "from" | "to">): boolean {
  return rankOf(to) < rankOf(from);
}
