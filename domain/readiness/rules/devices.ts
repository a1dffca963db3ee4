import { type Day, countOf, daysBetween, formatDate, joined } from "#domain/common";
import type { DeviceType } from "#domain/devices";
import {
  type DeviceGroup,
  isFresh,
  isReplaced,
  knownDevices,
  standingDevices,
  totalOf,
} from "#domain/evidence";
import type { DeclaredGroup } from "../declaration.ts";
import type { Case, Judgement, ReadinessRule } from "../rule.ts";
import { faultsOrPass, judgeFault, naming } from "./faults.ts";

const SUPPORT_WARNING_DAYS = 30;

const NOUNS: Record<DeviceType, string> = {
  Desktop: "computer",
  Mobile: "mobile device",
  Server: "server",
};

/** "12 computers on Windows 10 Pro 22H2". */
export function describeDevices(group: Pick<DeviceGroup, "count" | "type" | "name">): string {
  return `${countOf(group.count, NOUNS[group.type])} on ${group.name}`;
}

function isUnsupported({ support: { status, endsOn } }: DeviceGroup, today: Day): boolean {
  return status === "unsupported" || (endsOn !== null && endsOn < today);
}

function endsSoon({ support: { endsOn } }: DeclaredGroup, today: Day): boolean {
  return endsOn !== null && endsOn >= today && daysBetween(today, endsOn) < SUPPORT_WARNING_DAYS;
}

function upgradeOf(group: DeclaredGroup): string {
  const { endsOn } = group.support;
  return joined(" by ", `Upgrade ${describeDevices(group)}`, endsOn && formatDate(endsOn));
}

/** Those of the current answers whose build no fresh device list or report speaks for. */
export function onlyDeclared({ declaration, evidence, today }: Case): DeclaredGroup[] {
  if (!declaration || declaration.staleOn <= today) return [];
  const known = knownDevices(evidence, today);
  const { devices, submittedOn } = declaration;
  const newer = known.filter(({ on }) => on > submittedOn);
  return devices.filter(
    (row) => !known.some(({ name }) => name === row.name) && !isReplaced(row, devices, newer),
  );
}

/** A device cannot report its extended updates, so the answers speak for it. */
function withDeclaredExtension({ declaration }: Case, group: DeviceGroup): DeviceGroup {
  const extended = declaration?.devices.find(
    ({ name, support }) => name === group.name && support.status === "extended",
  );
  return extended && group.kind === "collector" ? { ...group, support: extended.support } : group;
}

function judgeSupport(given: Case, group: DeviceGroup): Judgement[] {
  const { status, reason } = group.support;
  const devices = describeDevices(group);
  const text = `${naming(devices, group.count, group.examples)} ${reason}`;
  if (isUnsupported(group, given.today)) {
    return judgeFault(given, group, {
      status: "fail",
      text,
      remedy: `Upgrade or retire ${devices}`,
    });
  }
  if (endsSoon(group, given.today)) {
    return judgeFault(given, group, { status: "at-risk", text, remedy: upgradeOf(group) });
  }
  if (status !== "unknown" && status !== "review") return [];
  const remedy = `Check the support for ${devices}`;
  return judgeFault(given, group, { status: "unknown", text, remedy });
}

export const supportedSystems: ReadinessRule = {
  id: "supported-systems",
  control: "security-update-management",
  requirement: "Every operating system is supported, or has evidenced extended updates.",
  basis: "technical",
  reads: ({ devices }) => devices,
  judge(given) {
    const { evidence, today } = given;
    const known = knownDevices(evidence, today);
    // Fresh word of a build replaces an old device list's.
    const stale = standingDevices(evidence, today).filter(
      (group) => !isFresh(group, today) && !known.some(({ name }) => name === group.name),
    );
    const faults = [...known, ...stale]
      .map((group) => withDeclaredExtension(given, group))
      .flatMap((group) => judgeSupport(given, group));
    const text = `The system is supported on ${countOf(totalOf(known), "known device")}.`;
    return faultsOrPass(faults, known, text);
  },
};

/** Marked answers cannot be corrected, so they do not show whether it has been upgraded since. */
function hasLapsed({ declaration, today }: Case, { support: { endsOn } }: DeclaredGroup): boolean {
  const markedOn = declaration?.markedOn;
  return Boolean(markedOn && endsOn && endsOn >= markedOn && endsOn < today);
}

function judgeDeclared(given: Case, group: DeclaredGroup): Judgement[] {
  const devices = describeDevices(group);
  const text = `The answers list ${devices}. ${group.support.reason}`;
  if (hasLapsed(given, group)) {
    const remedy = `Upgrade ${devices}, then show it with device reports or new answers`;
    const step = { text: remedy, place: group.place };
    return [{ status: "at-risk", text: `${text} Any that still run it would fail.`, step }];
  }
  if (!endsSoon(group, given.today)) return [];
  return [{ status: "at-risk", text, step: { text: upgradeOf(group), place: group.place } }];
}

/** A system that was already unsupported when the answers were judged has a flag or a mark. */
export const declaredSystems: ReadinessRule = {
  id: "declared-systems",
  control: "security-update-management",
  requirement: supportedSystems.requirement,
  basis: "answers",
  reads: () => [],
  judge: (given) => onlyDeclared(given).flatMap((group) => judgeDeclared(given, group)),
};
