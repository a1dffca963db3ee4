import { createIdentity } from "#actions/accounts";
import type { Caller, Context } from "#actions/common";
import type { Role } from "#domain/tenancy";
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from "./accounts.ts";

export interface Person extends Caller {
  name: string;
  email: string;
}

/** Adds a member. Only the listed demo accounts can sign in. */
export async function addPerson(
  context: Context,
  member: { name: string; email: string; jobTitle: string; role: Role; organisationId: string },
): Promise<Person> {
  const { tx } = context;
  const { name, email, role, organisationId } = member;
  const [givenName = "", familyName = ""] = name.split(" ");
  const user = await tx
    .insertInto("user")
    .values({
      email,
      name: givenName,
      family_name: familyName,
      job_title: member.jobTitle,
      accepted_toc_at: new Date(),
      activated_at: new Date(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx
    .insertInto("membership")
    .values({ user_id: user.id, organisation_id: organisationId, role })
    .execute();
  if (DEMO_ACCOUNTS.some((account) => account.email === email)) {
    await createIdentity(context, user, DEMO_PASSWORD);
  }
  return { userId: user.id, role, organisationId, reach: [organisationId], name, email };
}
