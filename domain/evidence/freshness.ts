import { type Day, daysBetween, plusDays } from "#domain/common";
import { DAYS_TO_FIX } from "#domain/findings";
import { QUIET_AFTER_DAYS } from "#domain/internal-scanning";
import type { EvidenceKind, Fact } from "./evidence.ts";

/** About as long as the scheme lets a Plus audit rest on a self-assessment. */
const QUARTER = 90;

/** The oldest that each kind of evidence can be, in days, and still count. */
export const FRESH_FOR_DAYS: Record<EvidenceKind, number> = {
  // Any longer, and a fix could have come out and fallen overdue unseen.
  external: DAYS_TO_FIX,
  internal: DAYS_TO_FIX,
  web: DAYS_TO_FIX,
  collector: QUIET_AFTER_DAYS,
  "pen-test": QUARTER,
  inventory: QUARTER,
  plus: QUARTER,
};

type Dated = Pick<Fact, "kind" | "on">;

export function isFresh({ kind, on }: Dated, today: Day): boolean {
  return daysBetween(on, today) <= FRESH_FOR_DAYS[kind];
}

export function freshOnly<Item extends Dated>(facts: readonly Item[], today: Day): Item[] {
  return facts.filter((fact) => isFresh(fact, today));
}

/** The last day on which it counts. */
export function freshUntil({ kind, on }: Dated): Day {
  return plusDays(on, FRESH_FOR_DAYS[kind]);
}
