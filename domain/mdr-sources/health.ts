import { type DisplayStatus, HOUR_MS } from "#domain/common";
import { type MdrPlan, type SourceKind, whyNotInPlan } from "./plans.ts";

export const SOURCE_HEALTH = {
  heard: { label: "Receiving", colour: "green" },
  waiting: { label: "Not heard yet", colour: "blue" },
  silent: { label: "Silent", colour: "red" },
  failing: { label: "Failing", colour: "red" },
  uncovered: { label: "Not in plan", colour: "orange" },
  off: { label: "Turned off", colour: "grey" },
} as const satisfies Record<string, DisplayStatus>;

export type SourceHealth = keyof typeof SOURCE_HEALTH;

/** The columns of mdr_source that its health follows from. */
export interface Listening {
  kind: SourceKind;
  is_enabled: boolean;
  silent_after_hours: number | null;
  listening_since: Date | string;
  last_heard_at: Date | string | null;
  failure: string | null;
}

export function isSilent(source: Listening, now: Date): boolean {
  if (source.silent_after_hours === null) return false;
  const since = Math.max(
    new Date(source.listening_since).getTime(),
    new Date(source.last_heard_at ?? 0).getTime(),
  );
  return now.getTime() - since >= source.silent_after_hours * HOUR_MS;
}

export function healthOf(source: Listening, plan: MdrPlan | undefined, now: Date): SourceHealth {
  if (!source.is_enabled) return "off";
  if (whyNotInPlan(plan, source.kind)) return "uncovered";
  if (source.failure) return "failing";
  if (isSilent(source, now)) return "silent";
  const isHeard = new Date(source.last_heard_at ?? 0) >= new Date(source.listening_since);
  return isHeard ? "heard" : "waiting";
}
