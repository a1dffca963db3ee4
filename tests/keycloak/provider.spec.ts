import { decodeJwt } from "jose";
import { Secret } from "otpauth";
import type { Page } from "playwright/test";
import { connectToKeycloak, keycloakDirectory } from "#actions";
import { createUser } from "#actions/accounts";
import { transact } from "#actions/common";
import { listen } from "../../cli/server/listener.ts";
import { acceptTerms, expectSignedIn, giveCode } from "../e2e/account-steps.ts";
import { button, chooseFromMenu, expect, link, signIn, test } from "../e2e/fixtures.ts";
import { Api } from "../support/api.ts";
import { codeFor, wrongCodeFor } from "../support/codes.ts";
import { sql, sqlOne } from "../support/database.ts";
import { DIRECTORY_CONTRACT } from "../support/directory-contract.ts";
import { newContact } from "../support/organisations.ts";
import { product } from "../support/product.ts";
import { serviceOnProduct } from "../support/service.ts";
import { createTenant } from "../support/tenants.ts";
import { keycloak } from "./options.ts";

const PASSWORD = "Given-password-1";
const TOKEN_ENDPOINT = "/realms/gatehouse/protocol/openid-connect/token";

/** A client's user, whom a partner adds with a password. */
async function addUser() {
  const { partnerAdmin, client } = await createTenant();
  const contact = { ...newContact("customer"), access: "password", contactPassword: PASSWORD };
  const added = await partnerAdmin.api.act("addMember", { organisationId: client.id, ...contact });
  const { subject } = await sqlOne<{ subject: string }>(
    `select subject from private.user_identity join membership using (user_id)
     where membership.id = $1`,
    [added.membershipId],
  );
  return { ...added, partnerAdmin, subject, email: contact.contactEmail, password: PASSWORD };
}

/** The next tokens that Keycloak gives the page. */
async function nextTokens(page: Page): Promise<{ access_token: string; refresh_token: string }> {
  const reply = await page.waitForResponse((each) => each.url().endsWith(TOKEN_ENDPOINT));
  return reply.json();
}

async function canRefresh({ refresh_token }: { refresh_token: string }) {
  const form = { grant_type: "refresh_token", client_id: "gatehouse-web", refresh_token };
  const body = new URLSearchParams(form);
  return (await fetch(product().url + TOKEN_ENDPOINT, { method: "POST", body })).ok;
}

async function addStranger(email: string, value: string) {
  const { users } = await connectToKeycloak(keycloak());
  const credentials = [{ type: "password", value }];
  return (await users.create({ username: email, email, enabled: true, credentials })).id;
}

for (const [name, check] of Object.entries(DIRECTORY_CONTRACT)) {
  test(name, async () => {
    const service = serviceOnProduct({ identity: keycloakDirectory(keycloak()) });
    await check({ runtime: service.runtime, addStranger }).finally(() => service.close());
  });
}

test("a sign-in is refreshed, survives a reload and ends at sign-out", async ({ browserOf }) => {
  const user = await addUser();
  const page = await browserOf();
  const [first] = await Promise.all([nextTokens(page), signIn(page, user)]);
  await acceptTerms(page);

  await page.clock.setSystemTime(Date.now() + 290_000);
  const [renewed] = await Promise.all([nextTokens(page), link(page, "Settings").click()]);
  expect(renewed.access_token).not.toBe(first.access_token);
  await expect(page.getByLabel("First name")).toHaveValue("Ada");
  await page.reload();
  await expectSignedIn(page);

  expect(await canRefresh(renewed)).toBe(true);
  await chooseFromMenu(page, /^Account/, "Sign out");
  await expect(button(page, "Sign in to the product")).toBeVisible();
  expect(await canRefresh(renewed)).toBe(false);
});

test("deactivation ends a sign-in and refuses the next, until it is undone", async ({
  browserOf,
}) => {
  const { partnerAdmin, membershipId, ...user } = await addUser();
  const page = await browserOf();
  const [tokens] = await Promise.all([nextTokens(page), signIn(page, user)]);
  await acceptTerms(page);

  await partnerAdmin.api.act("setMemberActive", { membershipId, active: false });
  await expect(new Api(tokens.access_token).rows("organisation", {})).rejects.toThrow();
  await expect.poll(() => canRefresh(tokens)).toBe(false);
  await page.reload();
  await signIn(page, user);
  await expect(page.getByText("Account is disabled")).toBeVisible();

  await partnerAdmin.api.act("setMemberActive", { membershipId, active: true });
  const { users } = await connectToKeycloak(keycloak());
  await expect
    .poll(() => users.findOne({ id: user.subject }))
    .toMatchObject({
      enabled: true,
      email: user.email,
      attributes: { gatehouseUserId: [expect.any(String)] },
    });
  await page.goto("/");
  await signIn(page, user);
  await expectSignedIn(page);
});

test("a code works once, wrong ones lock the account, and a reset lifts both", async ({
  browserOf,
}) => {
  const user = await addUser();
  const directory = keycloakDirectory(keycloak());
  const secret = new Secret().base32;
  await directory.setSecondFactor(user.subject, new Secret().base32);
  await directory.setSecondFactor(user.subject, secret);
  const code = codeFor(secret);
  const first = await browserOf();
  await signIn(first, user);
  const [tokens] = await Promise.all([nextTokens(first), giveCode(first, code)]);
  expect(decodeJwt(tokens.access_token).amr).toEqual(["otp"]);

  const page = await browserOf();
  await signIn(page, user);
  await giveCode(page, code);
  await expect(page.getByText("Invalid authenticator code")).toBeVisible();
  const { attackDetection } = await connectToKeycloak(keycloak());
  const isLocked = async () => (await attackDetection.findOne({ id: user.subject }))?.disabled;
  for (let tries = 1; tries < 10 && !(await isLocked()); tries += 1) {
    await giveCode(page, wrongCodeFor(secret));
    await page.waitForLoadState();
  }
  await expect.poll(isLocked).toBe(true);
  await directory.setPassword(user.subject, PASSWORD);
  expect(await isLocked()).toBe(true);

  await directory.setSecondFactor(user.subject, null);
  await page.goto("/");
  await signIn(page, user);
  await acceptTerms(page);
});

test("the token from a password check is no use at the portal", async () => {
  const { email: username, password } = await addUser();
  const { accessToken } = await connectToKeycloak(keycloak(), {
    grantType: "password",
    username,
    password,
  });
  await expect(new Api(accessToken).act("session", {})).rejects.toMatchObject({
    code: "access-denied",
  });
});

test("Keycloak's own account pages are off", async () => {
  expect((await fetch(`${keycloak().issuer}/account/`)).status).toBe(404);
});

test("with Keycloak out of reach, no user is made", async () => {
  const silent = await listen("127.0.0.1", 0, "the loopback interface");
  const service = serviceOnProduct({
    identity: keycloakDirectory({ ...keycloak(), url: silent.url }),
  });
  const person = { email: newContact("customer").contactEmail, name: "Ada", familyName: "King" };
  const attempt = transact(service.runtime, { cause: "test" }, (context) =>
    createUser(context, person),
  );
  await expect(attempt).rejects.toThrow();
  await Promise.all([service.close(), silent.close()]);
  expect(await sql('select from "user" where email = $1', [person.email])).toEqual([]);
});
