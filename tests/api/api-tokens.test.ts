import { describe, expect, test } from "vitest";
import { MOST_API_TOKENS } from "#domain/accounts";
import { IMPERSONATION_HEADER } from "#domain/tenancy";
import { Api, stranger } from "../support/api.ts";
import { sql } from "../support/database.ts";
import { outcomeOf, signedIn } from "../support/sign-in.ts";
import { withSignIn } from "../support/tenants.ts";
import { board, customer, partnerAdmin } from "./support/cast.ts";

const CREDENTIAL_ROUTES = [
  "change-password",
  "offer-second-factor",
  "add-second-factor",
  "remove-second-factor",
].map((name) => `/api/account/${name}`);

const owner = await signedIn(await withSignIn(customer));
const create = (name: string, days = 30) => owner.act("createApiToken", { name, days });

async function listed(api: Api, id: string) {
  const query = "{ apiTokens { tokens { id name lastUsedAt isExpired } } }";
  const { apiTokens } = await api.graphql<{ apiTokens: { tokens: { id: string }[] } }>(query);
  return apiTokens.tokens.find((each) => each.id === id);
}

test("a token acts as its owner, shows its last use, and ends when revoked", async () => {
  const { token, tokenId } = await create("Report");
  expect(await listed(owner, tokenId)).toMatchObject({ name: "Report", lastUsedAt: null });
  expect(await new Api(token).act("session", {})).toMatchObject({ userId: customer.id });
  expect(await listed(owner, tokenId)).toMatchObject({ lastUsedAt: expect.any(String) });

  await owner.act("revokeApiToken", { tokenId });
  await expect(new Api(token).act("session", {})).rejects.toMatchObject({ code: "access-denied" });
});

test("neither its row nor the audit trail holds the token", async () => {
  const { token, tokenId } = await create("Hashed");
  const rows = await sql(
    `select to_jsonb(token) from private.api_token token where id = $1
     union all select to_jsonb(entry) from audit_entry entry where entity_id = $1::text`,
    [tokenId],
  );
  expect(rows).toHaveLength(2);
  expect(JSON.stringify(rows)).not.toContain(token);
});

test("a colleague or a partner can neither see nor revoke it", async () => {
  const { tokenId } = await create("Mine");
  for (const { api } of [board, partnerAdmin]) {
    expect(await listed(api, tokenId)).toBeUndefined();
    await expect(api.act("revokeApiToken", { tokenId })).rejects.toMatchObject({
      code: "not-found",
    });
  }
});

test.each([0, 366, -1])("a lifetime of %i days is refused", async (days) => {
  await expect(create("Odd", days)).rejects.toThrow("Choose a lifetime of 1 to 365 days");
});

test("a token can neither make another nor change how its owner signs in", async () => {
  const api = new Api((await create("Stolen")).token);
  const minting = api.act("createApiToken", { name: "Another", days: 1 });
  await expect(minting).rejects.toThrow("with an API token");
  for (const path of CREDENTIAL_ROUTES) {
    expect(await outcomeOf(api.post(path, {}))).toMatch(/^403 .* with an API token/);
    expect((await stranger.post(path, {})).status).toBe(401);
  }
});

describe("an impersonator", async () => {
  const partner = await signedIn(await withSignIn(partnerAdmin));
  const grant = { loginName: customer.email, reason: "They asked", minutes: "15" };
  const { grantId } = await partner.act("startImpersonation", grant);
  const api = new Api(undefined, { ...partner.headers, [IMPERSONATION_HEADER]: grantId });
  const REFUSAL = "while acting as someone else";

  test("cannot make, see or revoke tokens, or change the profile", async () => {
    const { tokenId } = await create("Private");
    await expect(api.act("createApiToken", { name: "Mine", days: 1 })).rejects.toThrow(REFUSAL);
    await expect(api.act("apiTokens", {})).rejects.toThrow(REFUSAL);
    await expect(api.act("revokeApiToken", { tokenId })).rejects.toThrow(REFUSAL);
    await expect(api.act("updateProfile", { name: "A", familyName: "B" })).rejects.toThrow(REFUSAL);
  });

  test.each(CREDENTIAL_ROUTES)("cannot use %s", async (path) => {
    expect(await outcomeOf(api.post(path, {}))).toContain(REFUSAL);
  });
});

test("someone can hold only so many, and expired ones do not count", async () => {
  await sql(
    "update private.api_token set expires_at = now() where user_id = $1 and name is not null",
    [customer.id],
  );
  const attempts = Array.from({ length: MOST_API_TOKENS + 1 }, (_, index) => create(`No ${index}`));
  const refused = (await Promise.allSettled(attempts)).filter((each) => each.status === "rejected");
  expect(refused).toMatchObject([{ reason: { message: expect.stringContaining("at most 20") } }]);
});

test("people change their own profile, under the user forms' rules", async () => {
  const profile = { name: "Ng", familyName: "O", jobTitle: "Chair", phone: "+44 7700 900123" };
  await board.api.act("updateProfile", profile);
  expect(await board.api.act("account", {})).toMatchObject(profile);
  const local = board.api.act("updateProfile", { ...profile, phone: "07700 900123" });
  await expect(local).rejects.toThrow("Phone number must include a country code (e.g., +44)");
});
