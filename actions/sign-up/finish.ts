import { sql } from "kysely";
import type { InferType } from "yup";
import { createUser, lockDirectPartner } from "#actions/accounts";
import {
  type Context,
  type Database,
  type Row,
  type Runtime,
  sha256,
  transact,
} from "#actions/common";
import { notify } from "#actions/notifications";
import { insertClient } from "#actions/organisations";
import { Refusal } from "#domain/common";
import { PATHS } from "#domain/organisations";
import type { finishSignUpInput } from "#domain/sign-up";
import { hashPassword, requireOpenPartner } from "./pending.ts";

type SignUp = Row<"private.sign_up">;

export async function openLink(database: Database, token: string): Promise<SignUp> {
  await requireOpenPartner(database);
  const signUp = await database
    .selectFrom("private.sign_up")
    .selectAll()
    .where("token_hash", "=", sha256(token))
    .where("expires_at", ">", new Date())
    .executeTakeFirst();
  if (signUp) return signUp;
  throw new Refusal("It has expired or been used, or it is not whole.", "not-found");
}

/** A taken name gets a number, since refusing it would tell a stranger who the clients are. */
async function unusedName({ tx }: Context, partnerId: string, wanted: string): Promise<string> {
  const alike = await tx
    .selectFrom("organisation")
    .innerJoin("organisation_relation", "client_organisation_id", "organisation.id")
    .select("name")
    .where("partner_organisation_id", "=", partnerId)
    .where(sql<boolean>`starts_with(lower(name), lower(${wanted.slice(0, 190)}))`)
    .execute();
  const taken = new Set(alike.map(({ name }) => name.toLowerCase()));
  let name = wanted;
  for (let count = 2; taken.has(name.toLowerCase()); count += 1) {
    name = `${wanted.slice(0, 190)} ${count}`;
  }
  return name;
}

function tellPartner(
  context: Context,
  partnerId: string,
  client: Row<"organisation">,
  { username, email, organisation_size: size, description }: SignUp,
): Promise<void> {
  return notify(context, {
    event: "sign-up.finished",
    organisationId: client.id,
    to: [{ role: "partner-admin", organisationId: partnerId, path: PATHS.organisations }],
    subject: `${client.name} has signed up`,
    body: `${username} (${email}) gave its size as ${size}.\n\n${description ?? ""}`.trim(),
    linkLabel: "See your clients",
  });
}

/** Creates a client of the firm's direct partner, with its first user. */
export async function finishSignUp(
  runtime: Runtime,
  token: string,
  { organization, ...person }: InferType<typeof finishSignUpInput>,
): Promise<void> {
  const { password_hash: expected } = await openLink(runtime.database, token);
  if ((await hashPassword(person.password, token)) !== expected) {
    throw new Refusal(
      "That is not the password from the sign-up form. If you have forgotten it, sign up again.",
      "invalid-input",
    );
  }
  await transact(runtime, { cause: "sign-up" }, async (context) => {
    const { tx } = context;
    await lockDirectPartner(context);
    // Read again under the lock, in case another request has just used it.
    const signUp = await openLink(tx, token);
    const partner = await requireOpenPartner(tx);
    const { email, mobile_number: phone, organisation_size: size } = signUp;
    await tx.deleteFrom("private.sign_up").where("email", "=", email).execute();

    const client = await insertClient(context, partner, {
      organization: await unusedName(context, partner.id, organization),
      numberOfEmployees: /^\d{1,9}$/.test(size) ? size : null,
      accountName: person.name,
      accountFamilyName: person.familyName,
      accountEmail: email,
      accountPhone: phone,
    });
    const user = await createUser(context, { ...person, email, phone, isOwnPassword: true });
    await tx
      .insertInto("membership")
      .values({ user_id: user.id, organisation_id: client.id, role: "customer" })
      .execute();
    await tellPartner(context, partner.id, client, signUp);
  });
}
