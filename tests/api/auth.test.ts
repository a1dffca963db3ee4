import {
  SignJWT,
  UnsecuredJWT,
  decodeJwt,
  decodeProtectedHeader,
  generateKeyPair,
  importJWK,
  type JWK,
} from "jose";
import { describe, expect, test } from "vitest";
import { Api, stranger } from "../support/api.ts";
import { sql, sqlOne } from "../support/database.ts";
import { TestBrowser } from "../support/identity-browser.ts";
import { keycloakUnderTest, product } from "../support/product.ts";
import { createUser, withNewClient, withSignIn } from "../support/tenants.ts";
import { admin, customer, tenant } from "./support/cast.ts";

const DENIED = { code: "access-denied" };
const sibling = await withNewClient(tenant);
const newCustomer = () => createUser("customer", tenant.client.id);

async function sessionOf(api: Api) {
  const query = "{ session { userId isBlocked roles { role orgId } } }";
  return (await api.graphql<{ session: object }>(query)).session;
}

test.each([
  ["no token", undefined],
  ["a made-up API token", "gatehouse_made-up"],
  ["a token that is not a JWT", "a.b.c"],
])("%s is refused", async (_, token) => {
  await expect(sessionOf(new Api(token))).rejects.toMatchObject(DENIED);
});

test("an expired API token is refused", async () => {
  const { id, api } = await newCustomer();
  await sql(
    "update private.api_token set expires_at = now() - interval '1 minute' where user_id = $1",
    [id],
  );
  await expect(sessionOf(api)).rejects.toMatchObject(DENIED);
});

describe("after signing in with a password", async () => {
  const user = await withSignIn(await newCustomer());
  const browser = new TestBrowser(product().url);
  const tokens = await browser.redeem(await browser.signIn(user.email, user.password));
  const claims = decodeJwt(tokens.access_token);

  test("the access token acts as the user", async () => {
    expect(await sessionOf(new Api(tokens.access_token))).toMatchObject({ userId: user.id });
  });

  test("the ID token does not", async () => {
    await expect(sessionOf(new Api(tokens.id_token))).rejects.toMatchObject(DENIED);
  });

  // Keycloak never gives out its signing key.
  const withSigningKey = test.skipIf(keycloakUnderTest());

  /** The user's own claims with some changed, under the provider's real key. */
  async function reissued(changes: object) {
    const { key } = await sqlOne<{ key: JWK }>(
      "select signing_key as key from identity.installation",
    );
    const header = { ...decodeProtectedHeader(tokens.access_token), alg: "RS256" };
    const token = new SignJWT({ ...claims, ...changes }).setProtectedHeader(header);
    return new Api(await token.sign(await importJWK(key)));
  }

  withSigningKey("a role that a rightly signed token claims counts for nothing", async () => {
    const api = await reissued({ role: "platform-admin", "x-hasura-role": "platform-admin" });
    expect(await sessionOf(api)).toMatchObject({ roles: [{ role: "customer" }] });
  });

  withSigningKey.each([
    ["has expired", { exp: Math.floor(Date.now() / 1000) - 1 }],
    ["never expires", { exp: undefined }],
    ["is for another audience", { aud: "another-app" }],
    ["is for no audience", { aud: undefined }],
    ["names another issuer", { iss: "https://id.example/realms/gatehouse" }],
  ])("a rightly signed token that %s is refused", async (_, changes) => {
    await expect(sessionOf(await reissued(changes))).rejects.toMatchObject(DENIED);
  });

  test("so is one whose subject was changed after signing", async () => {
    const [header, , signature] = tokens.access_token.split(".");
    const payload = Buffer.from(JSON.stringify({ ...claims, sub: admin.id })).toString("base64url");
    const api = new Api(`${header}.${payload}.${signature}`);
    await expect(sessionOf(api)).rejects.toMatchObject(DENIED);
  });

  test("so are the same claims unsigned, or signed with another key", async () => {
    const header = { ...decodeProtectedHeader(tokens.access_token), alg: "RS256" };
    const { privateKey } = await generateKeyPair("RS256");
    const resigned = await new SignJWT(claims).setProtectedHeader(header).sign(privateKey);
    for (const token of [resigned, new UnsecuredJWT(claims).encode()]) {
      await expect(sessionOf(new Api(token))).rejects.toMatchObject(DENIED);
    }
  });
});

test.each([
  ["x-hasura-role", "platform-admin"],
  ["x-hasura-role", "admin"],
  ["x-hasura-organisation-id", sibling.client.id],
])("a customer that sends %s of its own choosing is refused", async (header, value) => {
  const api = new Api(customer.token, { [header]: value });
  await expect(sessionOf(api)).rejects.toMatchObject(DENIED);
});

test("a guessed admin secret is refused, or dropped by the proxy in front of Keycloak", async () => {
  const session = sessionOf(new Api(customer.token, { "x-hasura-admin-secret": "guess" }));
  if (keycloakUnderTest()) expect(await session).toMatchObject({ roles: [{ role: "customer" }] });
  else await expect(session).rejects.toMatchObject(DENIED);
});

test("a platform admin is not Hasura's admin", async () => {
  const api = new Api(admin.token, { "x-hasura-role": "admin" });
  await expect(sessionOf(api)).rejects.toMatchObject(DENIED);
});

test("headers cannot name the user, or widen a partner's reach", async () => {
  const api = new Api(tenant.partnerAdmin.token, {
    "x-hasura-user-id": admin.id,
    "x-hasura-organisation-ids": `{${admin.organisationId}}`,
  });
  expect(await sessionOf(api)).toMatchObject({ userId: tenant.partnerAdmin.id });
  expect(await api.rows("organisation", { id: { _eq: admin.organisationId } })).toEqual([]);
});

test("someone with two roles acts in the first, or in the one asked for, but never a mix", async () => {
  const { id, token, api } = await newCustomer();
  const first = { role: "customer", orgId: tenant.client.id };
  const second = { role: "board-member", orgId: sibling.client.id };
  const join = "insert into membership (user_id, role, organisation_id) values ($1, $2, $3)";
  await sql(join, [id, second.role, second.orgId]);
  const asking = (role: string, orgId: string) =>
    new Api(token, { "x-hasura-role": role, "x-hasura-organisation-id": orgId });

  expect(await sessionOf(api)).toMatchObject({ roles: [first, second] });
  const switched = asking(second.role, second.orgId);
  expect(await sessionOf(switched)).toMatchObject({ roles: [second, first] });
  expect(await switched.rows("organisation", {})).toEqual([{ id: second.orgId }]);
  await expect(sessionOf(asking(first.role, second.orgId))).rejects.toMatchObject(DENIED);
});

test("a removed member loses access on the next request", async () => {
  const { id, api } = await newCustomer();
  expect(await api.rows("organisation", {})).toHaveLength(1);
  await sql("delete from membership where user_id = $1", [id]);
  await expect(api.rows("organisation", {})).rejects.toMatchObject({ code: "validation-failed" });
  expect((await api.fetch(`/api/files/${id}`)).status).toBe(403);
  expect(await sessionOf(api)).toEqual({ userId: id, isBlocked: false, roles: [] });
});

test("a member of an inactive organisation is blocked", async () => {
  const { client, customer: member } = await withNewClient(tenant);
  await sql("update organisation set state = 'ORG_STATE_INACTIVE' where id = $1", [client.id]);
  expect(await sessionOf(member.api)).toMatchObject({ isBlocked: true, roles: [] });
});

test("a query can be 12 levels deep and no more", async () => {
  const nested = (last: string) =>
    `{ ${"organisation { projects { ".repeat(5)}organisation { ${last} }${" } }".repeat(5)} }`;
  expect(await customer.api.graphql(nested("id"))).toEqual({ organisation: [{ projects: [] }] });
  await expect(customer.api.graphql(nested("projects { id }"))).rejects.toMatchObject(DENIED);
});

test.each(["/internal/auth", "/internal/actions"])("%s is not on the public port", async (path) => {
  expect((await stranger.post(path, {})).status).toBe(404);
});
