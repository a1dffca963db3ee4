import type { Caller, Context } from "#actions/common";
import type { Role } from "#domain/tenancy";
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from "./accounts.ts";

export interface AccountMaker {
  issuer: string;
  /** Resolves to the account's subject. */
  createAccount(account: {
    email: string;
    password: string;
    givenName: string;
    familyName: string;
  }): Promise<string>;
}

export interface Person extends Caller {
  name: string;
  email: string;
}

/** Adds a member. Only the listed demo accounts can sign in. */
export async function addPerson(
  { tx }: Context,
  identity: AccountMaker,
  member: { name: string; email: string; jobTitle: string; role: Role; organisationId: string },
): Promise<Person> {
  const { name, email, role, organisationId } = member;
  const [givenName = "", familyName = ""] = name.split(" ");
  const { id } = await tx
    .insertInto("user")
    .values({
      email,
      name: givenName,
      family_name: familyName,
      job_title: member.jobTitle,
      accepted_toc_at: new Date(),
      activated_at: new Date(),
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  await tx
    .insertInto("membership")
    .values({ user_id: id, organisation_id: organisationId, role })
    .execute();
  if (DEMO_ACCOUNTS.some((account) => account.email === email)) {
    const account = { email, password: DEMO_PASSWORD, givenName, familyName };
    const subject = await identity.createAccount(account);
    await tx
      .insertInto("private.user_identity")
      .values({ user_id: id, issuer: identity.issuer, subject })
      .execute();
  }
  return { userId: id, role, organisationId, reach: [organisationId], name, email };
}
