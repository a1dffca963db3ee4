import { type Day, plusDays } from "#domain/common";
import type { Support } from "#domain/devices";
import {
  type CollectorChecks,
  type Counted,
  type DeviceGroup,
  type Evidence,
  type FixGroup,
  NO_EVIDENCE,
  type Place,
  type PlusTest,
  type ScanCover,
} from "#domain/evidence";
import type { Declaration } from "./declaration.ts";
import type { Case } from "./rule.ts";

export const TODAY: Day = "2027-03-01";

export const day = (offset: number): Day => plusDays(TODAY, offset);

const project = { id: 1, project_type_id: "cyber-essentials", organisation_id: "ours" };
export const place: Place = { project, page: "" };

export function counted(given: Partial<Counted> = {}): Counted {
  return { kind: "external", on: TODAY, place, count: 1, examples: ["A flaw on web-1"], ...given };
}

export function scan(given: Partial<ScanCover> = {}): ScanCover {
  return { kind: "external", source: "nessus", on: TODAY, place, ...given };
}

export function fix(dueIn: number, given: Partial<FixGroup> = {}): FixGroup {
  const due = { dueOn: day(dueIn), vendorFixes: 1, accepted: 0 };
  return { ...counted(), software: "unstated", ...due, ...given };
}

export function support(endsIn: number): Support {
  const status = endsIn < 0 ? "unsupported" : "supported";
  return { status, endsOn: day(endsIn), reason: "Its vendor says so.", canExtend: false };
}

export function devices(endsIn: number, given: Partial<DeviceGroup> = {}): DeviceGroup {
  return {
    ...counted({ count: 12, examples: ["PC-1"] }),
    kind: "collector",
    type: "Desktop",
    name: "Windows 11 Pro 24H2",
    system: { os: "Windows", edition: "Pro", version: "11", build: "24H2" },
    support: support(endsIn),
    ...given,
  };
}

const ALL_GOOD = { good: 2, bad: 0, unknown: 0, examples: [] };
export const ONE_BAD = { good: 1, bad: 1, unknown: 0, examples: ["PC-1"] };

export function collector(given: Partial<CollectorChecks> = {}): CollectorChecks {
  const tallies = { firewall: ALL_GOOD, malware: ALL_GOOD, updates: ALL_GOOD };
  return { kind: "collector", on: TODAY, place, reporting: 2, silent: 0, ...tallies, ...given };
}

export function plusTest(check: string, given: Partial<PlusTest> = {}): PlusTest {
  const tally = { passed: 2, failed: 0, pending: 0, examples: [] };
  return { kind: "plus", on: TODAY, place, check, ...tally, ...given };
}

/** Answers that were certified 200 days ago. */
export function declared(given: Partial<Declaration> = {}): Declaration {
  const dates = { submittedOn: day(-201), markedOn: day(-200), expiresOn: day(165) };
  const clean = { flags: [], marks: [], supports: [], devices: [], usesAllowList: false };
  return { project, stage: "certification", ...dates, staleOn: day(165), ...clean, ...given };
}

export function caseOf(evidence: Partial<Evidence> = {}, given: Partial<Case> = {}): Case {
  return {
    today: TODAY,
    evidence: { ...NO_EVIDENCE, ...evidence },
    declaration: declared(),
    certificates: [],
    ...given,
  };
}
