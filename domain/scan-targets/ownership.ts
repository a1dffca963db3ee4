import { parseAddress } from "./addresses.ts";
import { hostOf } from "./read-target.ts";
import type { Target } from "./target.ts";

export type Ownership = "unproven" | "requested" | "refused" | "proven";

export const PROOF_LABELS = {
  dns: "DNS record",
  file: "File on the site",
  approval: "Approval",
} as const;

export type Proof = keyof typeof PROOF_LABELS;

/** The proofs that the portal checks for itself. */
export const CHECKED_PROOFS = ["dns", "file"] as const;

export type CheckedProof = (typeof CHECKED_PROOFS)[number];

export const APPROVALS_PATH = "/admin/scan-approvals";

const FILE_PATH = "/.well-known/scan-verification.txt";

/** What the TXT record, or a line of the file, must say. */
export function proofText(token: string): string {
  return `scan-verification=${token}`;
}

/** Where the TXT record goes. An address or a range has no name to put one under. */
export function proofRecordName({ kind, value }: Target): string | undefined {
  if (kind === "address" || kind === "range") return undefined;
  const host = kind === "url" ? hostOf(new URL(value)) : value;
  return parseAddress(host) ? undefined : `_scan-verification.${host}`;
}

/** Where the file may be, best first. One host's file says nothing of the rest of a range. */
export function proofFileUrls({ kind, value }: Target): string[] {
  if (kind === "range") return [];
  if (kind === "url") return [new URL(FILE_PATH, value).href];
  const host = value.includes(":") ? `[${value}]` : value;
  return ["https", "http"].map((scheme) => new URL(`${scheme}://${host}${FILE_PATH}`).href);
}

/** The proofs that are open to a target, easiest first. */
export function proofsFor(target: Target): Proof[] {
  const isOpen: Record<Proof, boolean> = {
    dns: proofRecordName(target) !== undefined,
    file: proofFileUrls(target).length > 0,
    approval: true,
  };
  return (Object.keys(isOpen) as Proof[]).filter((proof) => isOpen[proof]);
}

/** It must be a whole line or record, so that a page which merely quotes it proves nothing. */
export function holdsProof(lines: string[], token: string): boolean {
  return lines.some((line) => line.trim().replace(/^"(.*)"$/, "$1") === proofText(token));
}
