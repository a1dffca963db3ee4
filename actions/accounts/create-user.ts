import type { Context, Row } from "#actions/common";
import { addressTaken, createIdentity } from "./subjects.ts";

export interface NewUser {
  email: string;
  name: string;
  familyName: string;
  phone?: string | null;
  jobTitle?: string | null;
  /** Without one, they choose their own from an invitation. */
  password?: string | null;
  /** Whether they chose that password themselves. */
  isOwnPassword?: boolean;
}

/** Makes a user and their identity. If the transaction then fails, neither remains. */
export async function createUser(context: Context, person: NewUser): Promise<Row<"user">> {
  const { tx, now } = context;
  const email = person.email.toLowerCase();
  const user = await tx
    .insertInto("user")
    .values({
      email,
      name: person.name,
      family_name: person.familyName,
      phone: person.phone,
      job_title: person.jobTitle,
      activated_at: person.password ? now : null,
      has_given_password: Boolean(person.password) && !person.isOwnPassword,
      created_at: now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!user) throw addressTaken(email);
  await createIdentity(context, user, person.password ?? undefined);
  return user;
}
