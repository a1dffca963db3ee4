import { type DisplayStatus, formatDateTime } from "#domain/common";
import { SOURCES, SOURCE_LABELS } from "#domain/findings";
import type { ScanRowFragment } from "./scan.generated.ts";

export type Scan = ScanRowFragment;

export const SCAN_STATES: Record<Scan["state"], DisplayStatus> = {
  queued: { label: "Waiting", colour: "grey" },
  running: { label: "Running", colour: "blue" },
  succeeded: { label: "Finished", colour: "green" },
  failed: { label: "Failed", colour: "red" },
  cancelled: { label: "Cancelled", colour: "orange" },
};

export const SCAN_ORIGINS: Record<Scan["origin"], { label: string }> = {
  scanner: { label: "Portal scan" },
  import: { label: "Imported report" },
  collector: { label: "Device report" },
  qualys: { label: "Qualys sync" },
};

/** A report's source is not known until it has been read. */
export function sourceLabel({ source }: Pick<Scan, "source">): string | undefined {
  const known = SOURCES.find((each) => each === source);
  return known && SOURCE_LABELS[known];
}

/** When the scanning was done, which for a report can be long before it was imported. */
export function scanTime(scan: Pick<Scan, "scanned_at" | "created_at">): string {
  return formatDateTime(scan.scanned_at ?? scan.created_at);
}

/** A scan's number from the address. Anything else is no number at all. */
export function toScanNumber(text: string): number | undefined {
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}
