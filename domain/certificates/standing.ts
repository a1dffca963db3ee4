import type { Day, DisplayStatus } from "#domain/common";
import { hasExpired } from "#domain/projects";

export type Standing = "awaiting-official" | "valid" | "expired" | "revoked";

export const STANDINGS: Record<Standing, DisplayStatus> = {
  "awaiting-official": { label: "Passed review, awaiting official certificate", colour: "blue" },
  valid: { label: "Valid", colour: "green" },
  expired: { label: "Expired", colour: "grey" },
  revoked: { label: "Revoked", colour: "red" },
};

interface CertificateState {
  official_number: string | null;
  expires_on: Day;
  revoked_at: Date | string | null;
}

export function standingOf(certificate: CertificateState, today: Day): Standing {
  if (certificate.revoked_at) return "revoked";
  if (hasExpired(certificate.expires_on, today)) return "expired";
  return certificate.official_number ? "valid" : "awaiting-official";
}

export function verifyPath(publicToken: string): string {
  return `/verify/${publicToken}`;
}
