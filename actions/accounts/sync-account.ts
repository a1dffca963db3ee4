import { sql } from "kysely";
import type { Job } from "#actions/common";
import { subjectOf } from "./subjects.ts";

/**
 * Brings the provider's account into line with our records. It reads them when it runs, under a
 * lock, so late and repeated runs still end in the right state.
 */
export const syncAccount: Job<{ userId: string }> = {
  name: "syncAccount",
  async run(context, { userId }) {
    const { tx, identity } = context;
    // Not a lock on the user's row, which a slow provider would make everyone else wait for.
    await sql`select pg_advisory_xact_lock(hashtext(${`account ${userId}`}))`.execute(tx);
    const subject = await subjectOf(context, userId);
    if (!subject) return;
    const user = await tx
      .selectFrom("user")
      .select("deactivated_at")
      .where("id", "=", userId)
      .executeTakeFirstOrThrow();
    await identity.setEnabled(subject, !user.deactivated_at);
  },
};
