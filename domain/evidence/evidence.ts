import type { Day } from "#domain/common";
import type { DeviceType, StoredSystem, Support, SupportTable } from "#domain/devices";
import type { FindingFilter } from "#domain/findings";
import type { ProjectAddress } from "#domain/projects";

/** How many things a fact names. Its count covers the rest. */
export const MOST_EXAMPLES = 3;

export type ScanKind = "external" | "internal" | "web";

export type EvidenceKind = ScanKind | "pen-test" | "collector" | "inventory" | "plus";

/** The page that shows a fact. `evidencePath` gives its address for a reader. */
export interface Place {
  project: ProjectAddress;
  page: string;
  filter?: FindingFilter;
}

export interface Fact {
  kind: EvidenceKind;
  /** When it was last seen to be so. */
  on: Day;
  place: Place;
}

/** A source's latest successful scan in one project that examined something. */
export interface ScanCover extends Fact {
  kind: ScanKind;
  source: string;
}

export interface Counted extends Fact {
  count: number;
  /** Scanners and hosts wrote these, so they are only ever shown as text. */
  examples: string[];
}

/** "unstated" is for a finding that does not say which it is. */
export type Software = "operating-system" | "application" | "unstated";

/** Unfixed findings under the 14-day rule: all that are overdue, or all that are due on one day. */
export interface FixGroup extends Counted {
  software: Software;
  /** The last day that is in time. Of overdue findings, the earliest. */
  dueOn: Day;
  /** Those with a CVE, a release date or a waiting update. The others may need no vendor's fix. */
  vendorFixes: number;
  /** Those whose risk someone has accepted, which excuses nothing. */
  accepted: number;
}

export interface UnsupportedSoftware extends Counted {
  software: Software;
}

export type ServiceKind = "remote-administration" | "database" | "file-sharing" | "other";

/** Ports that answered an external scan. */
export interface OpenServices extends Counted {
  service: ServiceKind;
}

/** Like devices, from the latest Plus device list or from their own reports. */
export interface DeviceGroup extends Counted {
  kind: "inventory" | "collector";
  type: DeviceType;
  /** Such as "Windows 11 Pro 25H2". */
  name: string;
  system: StoredSystem;
  /** On the day of loading. `endsOn` looks ahead. */
  support: Support;
}

export interface CheckTally {
  good: number;
  bad: number;
  /** The device could not tell. */
  unknown: number;
  /** Names of bad ones. */
  examples: string[];
}

/** One project's collectors. The tallies count only devices that are still reporting. */
export interface CollectorChecks extends Fact {
  kind: "collector";
  reporting: number;
  /** Devices that should report, but have gone quiet or never began. */
  silent: number;
  firewall: CheckTally;
  /** Bad is off or out of date. */
  malware: CheckTally;
  /** Good is a whole list of waiting updates. Those updates are findings, so none is bad. */
  updates: CheckTally;
}

/** The decided results of one check, in the latest Plus audit to have any. */
export interface PlusTest extends Fact {
  kind: "plus";
  check: string;
  passed: number;
  /** Without those that IASME has excused. */
  failed: number;
  pending: number;
  /** Subjects that failed. */
  examples: string[];
}

/** What is known of an organisation. Stale facts are kept, so ask `isFresh` before relying on one. */
export interface Evidence {
  scans: ScanCover[];
  fixes: FixGroup[];
  unsupportedSoftware: UnsupportedSoftware[];
  openServices: OpenServices[];
  defaultPasswords: Counted[];
  devices: DeviceGroup[];
  collectors: CollectorChecks[];
  plusTests: PlusTest[];
  /** The installation's support dates, by which declared devices are judged. */
  supportTable: SupportTable;
}

export const NO_EVIDENCE: Evidence = {
  scans: [],
  fixes: [],
  unsupportedSoftware: [],
  openServices: [],
  defaultPasswords: [],
  devices: [],
  collectors: [],
  plusTests: [],
  supportTable: [],
};
