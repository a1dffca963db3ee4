import type { Day } from "#domain/common";
import type {
  CollectorChecks,
  DeviceGroup,
  Evidence,
  Fact,
  FixGroup,
  ScanCover,
} from "./evidence.ts";
import { freshOnly } from "./freshness.ts";

/** These find open ports or weak TLS, and never a missing update. */
const BLIND_TO_UPDATES = ["nmap", "gatehouse-infrastructure"];

/** These look only at the site or port that they are given, whichever project holds their report. */
const ONE_SERVICE = ["zap", "burp", "wapiti", "gatehouse-web", "testssl"];

export function totalOf(facts: readonly { count: number }[]): number {
  return facts.reduce((sum, { count }) => sum + count, 0);
}

/** Stale ones too, which leave the answer unknown. */
export function overdueFixes({ fixes }: Evidence, today: Day): FixGroup[] {
  return fixes.filter(({ dueOn }) => dueOn < today);
}

/** Soonest first. */
export function comingFixes({ fixes }: Evidence, today: Day): FixGroup[] {
  return fixes.filter(({ dueOn }) => dueOn >= today);
}

/** The fresh scans and reports that would have shown a missing update, had there been one. */
export function updateCover({ scans, collectors }: Evidence, today: Day): Fact[] {
  const able = scans.filter(
    ({ kind, source }) =>
      kind !== "web" && ![...BLIND_TO_UPDATES, ...ONE_SERVICE, "collector"].includes(source),
  );
  return freshOnly<Fact>([...able, ...collectors.filter(({ updates }) => updates.good > 0)], today);
}

/** Reporting devices that could not list their waiting updates, unless a scan has looked inside. */
export function unlistedUpdates(evidence: Evidence, today: Day): CollectorChecks[] {
  if (updateCover(evidence, today).some(({ kind }) => kind === "internal")) return [];
  return freshOnly(evidence.collectors, today).filter(({ updates }) => updates.unknown > 0);
}

/** The scans, stale or not, that would have shown a port open to the internet. */
export function portScans({ scans }: Evidence): ScanCover[] {
  return scans.filter(({ kind, source }) => kind === "external" && !ONE_SERVICE.includes(source));
}

type Build = Pick<DeviceGroup, "count" | "type" | "name" | "system">;

/**
 * Nobody can correct a signed list after an upgrade. So one of its builds has gone once newer
 * word accounts for as many devices of that type and family, and none of them has that build.
 */
export function isReplaced(build: Build, list: readonly Build[], newer: readonly Build[]): boolean {
  const isKin = ({ type, system }: Build): boolean =>
    type === build.type && system.os === build.system.os && system.os !== "Other";
  const seen = newer.filter(isKin);
  const isWhole = seen.length > 0 && totalOf(seen) >= totalOf(list.filter(isKin));
  return isWhole && seen.every(({ name }) => name !== build.name);
}

/** Stale ones too, but not those of the Plus device list that have since been upgraded. */
export function standingDevices({ devices }: Evidence, today: Day): DeviceGroup[] {
  const listed = devices.filter(({ kind }) => kind === "inventory");
  const reported = freshOnly(devices, today).filter(({ kind }) => kind === "collector");
  return devices.filter((group) => {
    const newer = reported.filter(({ on }) => on > group.on);
    return group.kind === "collector" || !isReplaced(group, listed, newer);
  });
}

/** Fresh devices, each once: where both know a build, that which counts more speaks for it. */
export function knownDevices(evidence: Evidence, today: Day): DeviceGroup[] {
  const fresh = freshOnly(standingDevices(evidence, today), today);
  const countBy = (kind: DeviceGroup["kind"], name: string): number =>
    totalOf(fresh.filter((group) => group.kind === kind && group.name === name));
  return fresh.filter(({ kind, name }) => {
    const isReported = countBy("collector", name) >= countBy("inventory", name);
    return kind === (isReported ? "collector" : "inventory");
  });
}
