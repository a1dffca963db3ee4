import type { Context, Row } from "#actions/common";
import { createIdentity, subjectOf } from "./subjects.ts";

/** Every change to how someone signs in starts here, so that they happen one at a time. */
export function lockUser({ tx }: Context, id: string): Promise<Row<"user">> {
  return tx
    .selectFrom("user")
    .selectAll()
    .where("id", "=", id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
}

export async function revokeApiTokens({ tx }: Context, user: Row<"user">): Promise<void> {
  await tx.deleteFrom("private.api_token").where("user_id", "=", user.id).execute();
}

/** Ends the user's sign-ins and mailed link. Call it last: the provider cannot roll back. */
export async function replacePassword(
  context: Context,
  user: Row<"user">,
  password: string,
): Promise<void> {
  const { tx, now, identity } = context;
  await tx.deleteFrom("private.account_link").where("user_id", "=", user.id).execute();
  await tx
    .updateTable("user")
    .set({ password_set_at: now, signed_out_at: now })
    .where("id", "=", user.id)
    .execute();
  const subject = await subjectOf(context, user.id);
  // They have no account here if the installation has changed its provider.
  await (subject
    ? identity.setPassword(subject, password)
    : createIdentity(context, user, password));
}
