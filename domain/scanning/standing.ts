import { type Day, dayOf, daysBetween } from "#domain/common";
import { DAYS_TO_FIX, type ScanOutcome } from "#domain/findings";

/** Past this, a weakness could have appeared and run out of time without being seen. */
export const STALE_AFTER_DAYS = DAYS_TO_FIX;

export interface ScanHistory {
  /** The last scan to end, however it ended. */
  lastEnded?: { state: string };
  /** The successful scan with the newest date of its own. */
  lastSuccess?: { scanned_at: string | null; metadata: ScanOutcome | null };
}

export type Doubt = "failed" | "cancelled" | "unscanned" | "stale" | "examined-nothing";

/** Why a project's counts may not be the whole truth, worst first. With none, zero means zero. */
export function doubtsAbout({ lastEnded, lastSuccess }: ScanHistory, today: Day): Doubt[] {
  const doubts: Doubt[] = [];
  const ending = lastEnded?.state;
  if (ending === "failed" || ending === "cancelled") doubts.push(ending);
  if (!lastSuccess?.scanned_at) return [...doubts, "unscanned"];
  if (daysBetween(dayOf(lastSuccess.scanned_at), today) > STALE_AFTER_DAYS) doubts.push("stale");
  const outcome = lastSuccess.metadata;
  if (!outcome?.covered && !outcome?.records) doubts.push("examined-nothing");
  return doubts;
}
