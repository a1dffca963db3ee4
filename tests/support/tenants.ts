import { createHash, randomBytes } from "node:crypto";
import { type Role, roleLabel } from "#domain/tenancy";
import { Api } from "./api.ts";
import { sql, sqlOne } from "./database.ts";
import { identityProvider } from "./identity.ts";

export interface TestUser {
  id: string;
  email: string;
  /** In full, and different for every user. */
  name: string;
  role: Role;
  organisationId: string;
  token: string;
  api: Api;
}

export interface TestOrganisation {
  id: string;
  name: string;
}

export interface Tenant {
  partner: TestOrganisation;
  partnerAdmin: TestUser;
  sales: TestUser;
  client: TestOrganisation;
  customer: TestUser;
  board: TestUser;
}

const PASSWORD = "Test-password1!";

export const uniqueWord = () => randomBytes(5).toString("hex");

function createOrganisation(type: "PARTNER" | "CLIENT"): Promise<TestOrganisation> {
  return sqlOne(
    "insert into organisation (name, organisation_type, tier) values ($1, $2, $3) returning id, name",
    type === "PARTNER"
      ? [`Partner ${uniqueWord()}`, type, "tier-2"]
      : [`Client ${uniqueWord()}`, type, null],
  );
}

export async function createUser(role: Role, organisationId: string): Promise<TestUser> {
  const word = uniqueWord();
  const email = `${role}-${word}@example.test`;
  const token = `gatehouse_${randomBytes(32).toString("base64url")}`;
  const { id, name } = await sqlOne<{ id: string; name: string }>(
    `with person as (
       insert into "user" (email, name, family_name, job_title, accepted_toc_at, activated_at)
       values ($1, $2, $3, 'Tester', now(), now()) returning id, full_name as name
     ), member as (
       insert into membership (user_id, organisation_id, role) select id, $4, $5 from person
     ), token as (
       insert into private.api_token (user_id, token_hash, expires_at)
       select id, $6, now() + interval '1 day' from person
     ) select * from person`,
    [
      email,
      roleLabel(role),
      word,
      organisationId,
      role,
      createHash("sha256").update(token).digest("hex"),
    ],
  );
  return { id, email, name, role, organisationId, token, api: new Api(token) };
}

/** The same partner with a new client: a sibling of any that it has. */
export async function withNewClient(
  tenant: Pick<Tenant, "partner" | "partnerAdmin" | "sales">,
): Promise<Tenant> {
  const client = await createOrganisation("CLIENT");
  await sql(
    "insert into organisation_relation (partner_organisation_id, client_organisation_id) values ($1, $2)",
    [tenant.partner.id, client.id],
  );
  const customer = await createUser("customer", client.id);
  return { ...tenant, client, customer, board: await createUser("board-member", client.id) };
}

/** A new partner with one client, and a user in each of their roles. */
export async function createTenant(): Promise<Tenant> {
  const partner = await createOrganisation("PARTNER");
  const partnerAdmin = await createUser("partner-admin", partner.id);
  const sales = await createUser("partner-sales", partner.id);
  return withNewClient({ partner, partnerAdmin, sales });
}

const learners = new Map<string, Promise<TestUser>>();

/** The client's learner. Few tests need one, so it is made when it is first asked for. */
export function learnerOf({ client }: Tenant): Promise<TestUser> {
  const learner = learners.get(client.id) ?? createUser("learner", client.id);
  learners.set(client.id, learner);
  return learner;
}

export async function createStaff(
  role: "auditor" | "platform-admin" | "platform-resource-manager",
): Promise<TestUser> {
  const firm = await sqlOne<{ id: string }>(
    "select id from organisation where organisation_type = 'PLATFORM'",
  );
  return createUser(role, firm.id);
}

/** Gives a user an account with a password, for signing in through the browser. */
export async function withSignIn(user: TestUser): Promise<TestUser & { password: string }> {
  const [givenName = "", ...others] = user.name.split(" ");
  const account = { email: user.email, password: PASSWORD, givenName };
  const { issuer, subject } = await identityProvider().createAccount({
    ...account,
    familyName: others.join(" "),
  });
  await sql("insert into private.user_identity (user_id, issuer, subject) values ($1, $2, $3)", [
    user.id,
    issuer,
    subject,
  ]);
  return { ...user, password: PASSWORD };
}
