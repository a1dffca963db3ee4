import type { Context } from "#actions/common";

/** The user's account at the identity provider in use, if they have one. */
export async function subjectOf(
  { tx, identity }: Context,
  userId: string,
): Promise<string | undefined> {
  const link = await tx
    .selectFrom("private.user_identity")
    .select("subject")
    .where("user_id", "=", userId)
    .where("issuer", "=", identity.issuer)
    .executeTakeFirst();
  return link?.subject;
}
