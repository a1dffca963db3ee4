import { addHours } from "date-fns/addHours";
import { type Context, sha256 } from "#actions/common";

const MAILS_PER_HOUR = 3;

/** Counts one mail that a public form causes, and says whether the address has had its fill. */
export async function mayMail({ tx, now }: Context, email: string): Promise<boolean> {
  await tx.deleteFrom("private.mail_allowance").where("expires_at", "<=", now).execute();
  const { used } = await tx
    .insertInto("private.mail_allowance")
    .values({ id: sha256(email), used: 1, expires_at: addHours(now, 1) })
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet((row) => ({
        used: row("private.mail_allowance.used", "+", 1),
      })),
    )
    .returning("used")
    .executeTakeFirstOrThrow();
  return used <= MAILS_PER_HOUR;
}
