import type { Day } from "#domain/common";
import type { ControlId } from "./controls.ts";
import type { ReadinessStatus } from "./status.ts";

export interface ControlResult {
  control: ControlId;
  status: ReadinessStatus;
}
export type ControlResults = ControlResult[];

export interface OutlookEntry {
  on: Day;
  text: string;
}
export type Outlook = OutlookEntry[];

export interface ControlChange {
  control: ControlId;
  from: ReadinessStatus;
  to: ReadinessStatus;
  /** The first reason for the new status. */
  reason: string;
}
export type ControlChanges = ControlChange[];
