import type { Context, Row } from "#actions/common";
import { Refusal } from "#domain/common";

export function addressTaken(email: string): Refusal {
  return new Refusal(`${email} already has an account.`);
}

/** Makes a user's account at the provider, and gives its subject. A rollback deletes it. */
export async function createIdentity(
  { tx, identity, onRollback }: Context,
  user: Row<"user">,
  password: string | undefined,
): Promise<string> {
  const subject = await identity.createAccount({
    userId: user.id,
    email: user.email,
    givenName: user.name,
    familyName: user.family_name,
    password,
  });
  if (!subject) throw addressTaken(user.email);
  onRollback(() => identity.deleteAccount(subject));
  await tx
    .insertInto("private.user_identity")
    .values({ user_id: user.id, issuer: identity.issuer, subject })
    .execute();
  return subject;
}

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
