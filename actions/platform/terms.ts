import { type Database, defineAction, refuseImpersonator } from "#actions/common";
import { Refusal } from "#domain/common";
import { acceptTermsInput } from "#domain/platform";
import { textInForce } from "./legal-texts.ts";

/** Whether an acceptance made then still counts. */
export async function acceptanceStands(
  database: Database,
  acceptedAt: Date | null,
): Promise<boolean> {
  if (!acceptedAt) return false;
  const askedSince = await database
    .selectFrom("legal_text")
    .select("id")
    .where("asks_again", "=", true)
    .where("published_at", ">", acceptedAt)
    .executeTakeFirst();
  return askedSince === undefined;
}

export const acceptTerms = defineAction(acceptTermsInput, async ({ tx, caller, now }, input) => {
  refuseImpersonator(caller, "accept the terms");
  const agreement = await textInForce(tx, "user-agreement");
  const privacy = await textInForce(tx, "privacy-policy");
  if (agreement.version !== input.agreementVersion || privacy.version !== input.privacyVersion) {
    throw new Refusal("The terms have just changed. Read them again before you accept.");
  }
  await tx
    .updateTable("user")
    .set({ accepted_toc_at: now })
    .where("id", "=", caller.userId)
    .execute();
  return { acceptedAt: now.toISOString() };
});
