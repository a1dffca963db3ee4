import { HOUR_MS, MINUTE_MS } from "#domain/common";
import { type MdrSeverity } from "#domain/mdr-sources";
import { isWorse } from "./urgency.ts";

export const THRESHOLDS = ["critical", "high", "medium", "low"] as const;

export type Threshold = (typeof THRESHOLDS)[number];

export const DEFAULT_THRESHOLD: Threshold = "high";
export const STORM_LULL_MINUTES = 30;
const LONGEST_STORM_HOURS = 4;

/** An unknown severity counts as medium. */
export function meetsThreshold(severity: MdrSeverity, threshold: MdrSeverity): boolean {
  return !isWorse(threshold, severity === "unknown" ? "medium" : severity);
}

/** The latest notification about an organisation's incidents, and what has happened since. */
export interface Storm {
  incident_id: string;
  severity: MdrSeverity;
  told_at: Date;
  last_at: Date;
  followers: number;
}

/** Incidents that have just opened or worsened: the worst of them, and how many there are. */
export interface IncidentNews {
  incident_id: string;
  severity: MdrSeverity;
  count: number;
}

function isRaging(storm: Storm, now: Date): boolean {
  const lull = now.getTime() - storm.last_at.getTime();
  const age = now.getTime() - storm.told_at.getTime();
  return lull < STORM_LULL_MINUTES * MINUTE_MS && age < LONGEST_STORM_HOURS * HOUR_MS;
}

/** During a storm, news is only counted, unless it is worse than what people were last told. */
export function weighNews(
  storm: Storm | undefined,
  { incident_id, severity, count }: IncidentNews,
  now: Date,
): { isTold: boolean; storm: Storm } {
  if (storm && isRaging(storm, now) && !isWorse(severity, storm.severity)) {
    return { isTold: false, storm: { ...storm, last_at: now, followers: storm.followers + count } };
  }
  const begun = { incident_id, severity, told_at: now, last_at: now, followers: count - 1 };
  return { isTold: true, storm: begun };
}
