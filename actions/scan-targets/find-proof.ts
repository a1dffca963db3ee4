import { type Guard, guardedGet, lookUpTxt } from "#actions/scanners";
import {
  type CheckedProof,
  PROOF_LABELS,
  type Target,
  holdsProof,
  proofFileUrls,
  proofRecordName,
} from "#domain/scan-targets";
import { reasonFor } from "./guard-refusal.ts";

async function recordProblem(
  guard: Guard,
  name: string,
  token: string,
): Promise<string | undefined> {
  const records = await lookUpTxt(guard, name);
  if (holdsProof(records, token)) return undefined;
  return records.length === 0
    ? `${name} has no TXT record. A new record can take an hour or more to be seen.`
    : `${name} has a TXT record, but none with this target's value.`;
}

/** It never quotes the reply, which may come from a server that is not the user's. */
async function fileProblem(guard: Guard, url: string, token: string): Promise<string | undefined> {
  const { status, body } = await guardedGet(guard, url);
  if (status >= 300 && status < 400)
    return `${url} redirects elsewhere. Serve the file there itself.`;
  if (status !== 200) return `${url} answered with status ${status}, not 200.`;
  if (holdsProof(body.split(/[\r\n]/), token)) return undefined;
  return `${url} was read, but no line of it is this target's value.`;
}

/** Looks for a target's token, and says why it was not found. It waits on the network. */
export async function proofProblem(
  guard: Guard,
  target: Target & { ownership_token: string },
  proof: CheckedProof,
): Promise<string | undefined> {
  const places = proof === "dns" ? (proofRecordName(target) ?? []) : proofFileUrls(target);
  const problemAt = proof === "dns" ? recordProblem : fileProblem;
  const problems = new Set<string>();
  for (const place of [places].flat()) {
    const problem = await problemAt(guard, place, target.ownership_token).catch(reasonFor);
    if (!problem) return undefined;
    problems.add(problem);
  }
  return [...problems].join(" ") || `A ${PROOF_LABELS[proof]} cannot prove ${target.value}.`;
}
