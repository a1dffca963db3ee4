import { hostOf, parseAddress } from "./addresses.ts";
import type { Target } from "./target.ts";

export type Ownership = "unproven" | "requested" | "refused" | "proven";

/** Each follows "a" in a sentence. */
export const PROOF_LABELS = {
  dns: "DNS record",
  file: "file on the site",
  approval: "platform admin's approval",
} as const;

export type Proof = keyof typeof PROOF_LABELS;

/** The proofs that the portal checks for itself. */
export const CHECKED_PROOFS = ["dns", "file"] as const;

export type CheckedProof = (typeof CHECKED_PROOFS)[number];

/** The answer to a check. With no problem, ownership is proven. */
export interface ProofCheck {
  problem: string | null;
}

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

export type ApprovalStep = "request" | "approve" | "refuse";

/** Why a step cannot be taken. An approval can be taken back, but a checked proof stands. */
export function approvalProblem(
  step: ApprovalStep,
  { value, ownership, proof }: { value: string; ownership: Ownership; proof: Proof | null },
): string | undefined {
  if (proof && !(step === "refuse" && proof === "approval")) {
    return `${value} is already proven, by a ${PROOF_LABELS[proof]}.`;
  }
  if (step === "request" && ownership === "requested") return `${value} already awaits approval.`;
  if (step === "refuse" && ownership === "refused") return `${value} has already been refused.`;
  return undefined;
}
