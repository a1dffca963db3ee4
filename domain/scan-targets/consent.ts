import type { Brand } from "#domain/branding";
import type { Role } from "#domain/tenancy";
import type { TargetedKind } from "./target.ts";

export const CONSENT_LINK_DAYS = 7;

/** Roles that speak for their own organisation, and never for another. */
export const CONSENT_GIVERS: Role[] = ["customer", "board-member", "partner-admin"];

/** Roles that ask an organisation for its consent. */
export const CONSENT_ASKERS: Role[] = ["partner-admin", "platform-admin"];

/** Stopping is always safe, so anyone who gives consent or asks for it can withdraw it. */
export const CONSENT_WITHDRAWERS: Role[] = [...CONSENT_GIVERS, "platform-admin"];

/** The type of the lists that a consent keeps as JSON. */
export type ConsentList = string[];

/** What the mailed link's page shows. */
export interface ConsentToGive {
  brand: Brand;
  organisationName: string;
  recipientName: string;
  requestedByName: string;
  wording: string[];
  targets: { id: string; value: string }[];
}

export function consentPath(token: string): string {
  return `/scan-consent/${token}`;
}

const WHAT_A_SCAN_DOES: Record<TargetedKind, string> = {
  external: "A scan connects to their ports and examines the services that answer.",
  web: "A scan follows their links, submits their forms with test data, and uses any login given.",
};

/** What someone agrees to. Each consent keeps its own copy. */
export function consentWording(kind: TargetedKind, organisationName: string): string[] {
  return [
    `${organisationName} owns these targets, or has their owners' permission to have them scanned.`,
    `I am authorised to consent for ${organisationName}, and I permit vulnerability scans of these targets, weekly and on demand, until this consent is withdrawn.`,
    `${WHAT_A_SCAN_DOES[kind]} It may set off alerts, and may slow or disturb a fragile system.`,
  ];
}
