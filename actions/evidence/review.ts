import { sql } from "kysely";
import { type Context, type Job, takeLock } from "#actions/common";
import type { Evidence } from "#domain/evidence";
import { loadEvidence } from "./load-evidence.ts";

/** Works something out afresh from an organisation's evidence. It runs often, so keep it cheap. */
export type Reviewer = (
  context: Context,
  organisationId: string,
  evidence: Evidence,
) => Promise<void>;

/** Has the organisation reviewed once this transaction commits. */
export async function requestReview({ tx }: Context, organisationId: string): Promise<void> {
  await sql`select private.evidence_changed(${organisationId})`.execute(tx);
}

/** Reviews of an organisation take turns, so that an older view never overwrites a newer one. */
export async function lockEvidence(context: Context, organisationId: string): Promise<void> {
  await takeLock(context, `evidence ${organisationId}`);
}

/** False if there were none. */
async function takeChanges(context: Context, organisationId: string): Promise<boolean> {
  const { tx } = context;
  await lockEvidence(context, organisationId);
  const { numAffectedRows = 0n } = await sql`
    delete from private.evidence_change where organisation_id = ${organisationId}`.execute(tx);
  return numAffectedRows > 0n;
}

async function review(
  context: Context,
  organisationId: string,
  reviewers: readonly Reviewer[],
): Promise<void> {
  const evidence = await loadEvidence(context, organisationId);
  for (const reviewer of reviewers) await reviewer(context, organisationId, evidence);
}

/** Reviews at once, in the caller's transaction, whether or not anything has changed. */
export function reviewWith(
  reviewers: readonly Reviewer[],
): (context: Context, organisationId: string) => Promise<void> {
  return async (context, organisationId) => {
    await takeChanges(context, organisationId);
    await review(context, organisationId, reviewers);
  };
}

/** Queued by `private.evidence_changed`. */
export function reviewEvidence(reviewers: readonly Reviewer[]): Job<{ organisationId: string }> {
  return {
    name: "review-evidence",
    async run(context, { organisationId }) {
      const hasChanged = await takeChanges(context, organisationId);
      if (hasChanged) await review(context, organisationId, reviewers);
    },
  };
}

/** Evidence ages, fixes fall due and support ends, with nothing written. */
export const reviewAllEvidence: Job<unknown> = {
  name: "review-all-evidence",
  // After midnight in London, in summer and in winter.
  schedule: "25 0 * * *",
  async run({ tx }) {
    await sql`
      select private.evidence_changed(id) from organisation
      where exists (select from project where organisation_id = organisation.id)`.execute(tx);
  },
};
