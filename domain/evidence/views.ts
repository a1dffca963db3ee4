import type { Day } from "#domain/common";
import type { DeviceGroup, Evidence, Fact, FixGroup } from "./evidence.ts";
import { freshOnly } from "./freshness.ts";

/** These find open ports or weak TLS, and never a missing update. */
const BLIND_TO_UPDATES = ["nmap", "testssl", "gatehouse-infrastructure"];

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
    ({ kind, source }) => kind !== "web" && ![...BLIND_TO_UPDATES, "collector"].includes(source),
  );
  return freshOnly<Fact>([...able, ...collectors.filter(({ updates }) => updates.good > 0)], today);
}

/** Fresh devices, each once: where both know a build, that which counts more speaks for it. */
export function knownDevices({ devices }: Evidence, today: Day): DeviceGroup[] {
  const fresh = freshOnly(devices, today);
  const countBy = (kind: DeviceGroup["kind"], name: string): number =>
    totalOf(fresh.filter((group) => group.kind === kind && group.name === name));
  return fresh.filter(({ kind, name }) => {
    const isReported = countBy("collector", name) >= countBy("inventory", name);
    return kind === (isReported ? "collector" : "inventory");
  });
}

/** Devices that have support today, and lose it after `support.endsOn`. Soonest first. */
export function supportEndingBy(evidence: Evidence, today: Day, lastDay: Day): DeviceGroup[] {
  const endOf = ({ support }: DeviceGroup): Day => support.endsOn ?? "9999";
  return knownDevices(evidence, today)
    .filter((group) => group.support.status !== "unsupported" && endOf(group) <= lastDay)
    .sort((one, other) => endOf(one).localeCompare(endOf(other)));
}
