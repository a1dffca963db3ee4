import type { DisplayStatus } from "#domain/common";
import { SCANNING_TYPES } from "#domain/projects";
import { addressesOf, hostOf } from "./addresses.ts";
import { AUTH_TYPE_LABELS, type AuthType } from "./login.ts";
import type { Ownership } from "./ownership.ts";

/** The kinds of scanning project that have targets. */
export type TargetedKind = "external" | "web";

export const TARGETED_KINDS: TargetedKind[] = ["external", "web"];

export function targetedKindOf(project: { project_type_id: string }): TargetedKind {
  return project.project_type_id === SCANNING_TYPES.web ? "web" : "external";
}

export type TargetKind = "address" | "range" | "domain" | "url";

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

/** The hosts that a target's findings name, which write IPv6 in its short form. */
export function findingHostsOf({ kind, value }: Target): string[] {
  if (kind === "url") return [hostOf(new URL(value))];
  if (kind === "domain") return [value];
  return addressesOf(value).map((address) =>
    address.includes(":") ? hostOf(new URL(`http://[${address}]`)) : address,
  );
}

export function lastResultOf(target: {
  last_scanned_at: string | null;
  scan_failure: string | null;
}): DisplayStatus {
  if (target.scan_failure) return { label: "Could not be scanned", colour: "red" };
  if (target.last_scanned_at) return { label: "Scanned", colour: "green" };
  return { label: "Not scanned yet", colour: "grey" };
}

/** What to say under its name. */
export function describeTarget({
  kind,
  value,
  auth_type,
}: Target & { auth_type: AuthType }): string {
  if (kind === "range") return `Range of ${addressesOf(value).length} addresses`;
  if (kind !== "url") return kind === "domain" ? "Domain" : "Address";
  return auth_type === "none" ? "No login" : `Login: ${AUTH_TYPE_LABELS[auth_type]}`;
}
