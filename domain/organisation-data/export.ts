import { type DisplayStatus, dayOf } from "#domain/common";
import type { Role } from "#domain/tenancy";

export const EXPORT_FORMAT = { format: "gatehouse-organisation-export", version: 1 } as const;
export const EXPORT_DAYS = 7;
export const MOST_EXPORTS_A_DAY = 3;

/** An export holds what this role can read in the organisation, whoever asks for it. */
export const EXPORTED_AS = { CLIENT: "customer", PARTNER: "partner-admin" } as const;
export type ExportRole = (typeof EXPORTED_AS)[keyof typeof EXPORTED_AS];

export const SELF_EXPORTERS: Role[] = Object.values(EXPORTED_AS);
export const EXPORTERS: Role[] = [...SELF_EXPORTERS, "platform-admin"];

export const EXPORT_STATES = {
  queued: { label: "Waiting", colour: "grey" },
  packing: { label: "Packing", colour: "blue" },
  ready: { label: "Ready", colour: "green" },
  failed: { label: "Failed", colour: "red" },
  expired: { label: "Expired", colour: "grey" },
} as const satisfies Record<string, DisplayStatus>;

export const EXPORT_UNDER_WAY = ["queued", "packing"] as const;

export function exportName(askedAt: Date | string): string {
  return `data-export-${dayOf(askedAt)}.zip`;
}
