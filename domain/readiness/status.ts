import type { StatusColour } from "#domain/common";
import { CLIENT_SIDE, type Role } from "#domain/tenancy";

export const READINESS_READERS: Role[] = [...CLIENT_SIDE, "platform-admin"];

/** The worst first. `private.readiness_rank` has the same order. */
export const READINESS_STATUSES = ["fail", "at-risk", "unknown", "pass"] as const;

export type ReadinessStatus = (typeof READINESS_STATUSES)[number];

export const READINESS_LABELS: Record<ReadinessStatus, string> = {
  fail: "Fail",
  "at-risk": "At risk",
  unknown: "Unknown",
  pass: "Pass",
};

export const READINESS_COLOURS: Record<ReadinessStatus, StatusColour> = {
  fail: "red",
  "at-risk": "orange",
  unknown: "grey",
  pass: "green",
};

/** A status as it was read from a text column. */
export function asReadiness(text: string | null | undefined): ReadinessStatus {
  return READINESS_STATUSES.find((status) => status === text) ?? "unknown";
}

/** From 1 for a fail to 4 for a pass. */
export function rankOf(status: ReadinessStatus): number {
  return READINESS_STATUSES.indexOf(status) + 1;
}

/** Unknown when there is nothing to compare. */
export function worstOf(statuses: ReadinessStatus[]): ReadinessStatus {
  return READINESS_STATUSES.find((status) => statuses.includes(status)) ?? "unknown";
}
