import type { Context } from "#actions/common";
import { flagsFor } from "#actions/platform";

/** For work that nobody signed in to ask for: the flag is on, and the organisation is active. */
export async function isInternalScanningOn({ tx }: Context, ownerId: string): Promise<boolean> {
  const { state } = await tx
    .selectFrom("organisation")
    .select("state")
    .where("id", "=", ownerId)
    .executeTakeFirstOrThrow();
  const flags = await flagsFor(tx, ownerId);
  return state === "ORG_STATE_ACTIVE" && flags.includes("internal-scanning");
}
