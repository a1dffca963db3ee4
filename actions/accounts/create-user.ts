import type { Context, Row } from "#actions/common";
import { Refusal } from "#domain/common";

export interface NewUser {
  email: string;
  name: string;
  familyName: string;
  phone?: string | null;
  jobTitle?: string | null;
  /** Without one, they choose their own from an invitation. */
  password?: string | null;
}

/** Makes a user and their identity. If the transaction then fails, neither remains. */
export async function createUser(context: Context, person: NewUser): Promise<Row<"user">> {
  const { tx, identity, now } = context;
  const email = person.email.toLowerCase();
  const taken = new Refusal(`${email} already has an account.`);
  const user = await tx
    .insertInto("user")
    .values({
      email,
      name: person.name,
      family_name: person.familyName,
      phone: person.phone,
      job_title: person.jobTitle,
      activated_at: person.password ? now : null,
      has_given_password: Boolean(person.password),
      created_at: now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!user) throw taken;

  const subject = await identity.createAccount({
    userId: user.id,
    email,
    givenName: person.name,
    familyName: person.familyName,
    password: person.password ?? undefined,
  });
  if (!subject) throw taken;
  context.onRollback(() => identity.deleteAccount(subject));
  await tx
    .insertInto("private.user_identity")
    .values({ user_id: user.id, issuer: identity.issuer, subject })
    .execute();
  return user;
}
