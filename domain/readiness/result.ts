import type { Day } from "#domain/common";
import type { Place as ProjectPlace } from "#domain/evidence";
import type { ControlId } from "./controls.ts";
import type { ReadinessStatus } from "./status.ts";

/** A page of a project, or a service where there is no project to point at. */
export type Place = ProjectPlace | { service: "self-assessment" | "scanning" };

export interface Step {
  text: string;
  place: Place;
}

/** What an organisation says of itself, or what a scan, a collector or an auditor's test saw. */
export type Basis = "answers" | "technical";

export interface Reason {
  rule: string;
  requirement: string;
  status: ReadinessStatus;
  basis: Basis;
  text: string;
  step?: Step;
  /** It is an auditor's mark, which was announced when it was sent. */
  isMark?: true;
}

/** One piece of evidence that a control was judged on. */
export interface DatedSource {
  label: string;
  on: Day;
  /** The first day on which it can no longer support a pass. */
  staleOn: Day;
  place: Place;
}

export interface ControlResult {
  control: ControlId;
  status: ReadinessStatus;
  /** The worst first. */
  reasons: Reason[];
  sources: DatedSource[];
  /** The kinds of evidence behind the reasons that gave a verdict. */
  restsOn: Basis[];
}
export type ControlResults = ControlResult[];

export interface OutlookEntry {
  on: Day;
  kind: "fix-due" | "support-ends" | "goes-stale" | "certificate-expires";
  text: string;
  place: Place;
}
export type Outlook = OutlookEntry[];

export interface Readiness {
  status: ReadinessStatus;
  hasEvidence: boolean;
  controls: ControlResults;
  outlook: Outlook;
}

export interface ControlChange {
  control: ControlId;
  from: ReadinessStatus;
  to: ReadinessStatus;
  /** The first reason for the new status. */
  reason: string;
}
export type ControlChanges = ControlChange[];
