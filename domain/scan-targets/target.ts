import type { DisplayStatus } from "#domain/common";
import type { Ownership } from "./ownership.ts";

/** The kinds of scanning project that have targets. */
export const TARGETED_KINDS = ["external", "web"] as const;

export type TargetedKind = (typeof TARGETED_KINDS)[number];

export const TARGET_KIND_LABELS = {
  address: "Address",
  range: "Range",
  domain: "Domain",
  url: "Web address",
} as const;

export type TargetKind = keyof typeof TARGET_KIND_LABELS;

export interface Target {
  kind: TargetKind;
  value: string;
}

export const TARGET_LIMITS = {
  addressesInRange: 256,
  targetsInProject: 200,
  /** A domain or a web address counts as one. */
  addressesInProject: 1024,
  urlLength: 2000,
  pastedCharacters: 50_000,
  pastedEntries: 1000,
} as const;

export const TARGETS_PAGE = "/target";
export const ACTIVE_TARGETS_PAGE = "/target/active";

interface Standing {
  is_paused: boolean;
  consent_id: string | null;
  ownership: Ownership;
}

const OWNERSHIP_NEEDS: Record<Ownership, DisplayStatus[]> = {
  unproven: [{ label: "Needs proof of ownership", colour: "orange" }],
  requested: [{ label: "Awaiting approval", colour: "blue" }],
  refused: [{ label: "Approval refused", colour: "red" }],
  proven: [],
};

/** Everything that keeps a target out of the next scan. */
export function obstaclesOf(target: Standing): DisplayStatus[] {
  const obstacles: DisplayStatus[] = [];
  if (target.is_paused) obstacles.push({ label: "Paused", colour: "grey" });
  if (!target.consent_id) obstacles.push({ label: "Needs consent", colour: "orange" });
  return [...obstacles, ...OWNERSHIP_NEEDS[target.ownership]];
}
