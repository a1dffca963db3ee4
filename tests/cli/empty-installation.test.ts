import { afterAll, describe, expect, test } from "vitest";
import { offerFirstAdmin } from "#actions";
import { Api, stranger } from "../support/api.ts";
import { codeFor } from "../support/codes.ts";
import { sql, sqlOne } from "../support/database.ts";
import { startEmptyInstallation } from "../support/empty-installation.ts";
import { mailTo, waitForMail } from "../support/mailbox.ts";
import { newPartner } from "../support/organisations.ts";
import { enrol, outcomeOf, signedIn, tokenIn, twice } from "../support/sign-in.ts";
import { createStaff, createTenant, uniqueWord, withSignIn } from "../support/tenants.ts";
import { idleService } from "../api/support/service.ts";
import { gatehouse } from "./helpers.ts";

// These tests change settings for the whole platform, and each builds on those before it.
const installation = await startEmptyInstallation({ TRUSTED_PROXIES: "127.0.0.1" });
afterAll(installation.remove);

const PASSWORD = "First-admin-1";
const linkIn = (text = "") => `/api/first-admin/${/\/first-admin\/(\S+)/.exec(text)?.[1]}`;
const nextStart = () => offerFirstAdmin(idleService().runtime);

describe("the first admin's link", () => {
  const create = (link: string, email: string) =>
    stranger.post(link, { name: "Morgan", familyName: "Reeve", email, ...twice(PASSWORD) });

  test("is printed, and lasts until it expires, whatever other services start", async () => {
    const printed = linkIn(installation.output.stdout);
    const next = linkIn(await nextStart());
    for (const link of [printed, next]) expect((await stranger.fetch(link)).status).toBe(200);
    await sql("update private.first_admin_link set expires_at = now()");
    expect((await create(next, "late@firm.test")).status).toBe(404);
  });

  test("makes one admin however many use it at once, and is not offered again", async () => {
    const link = linkIn(await nextStart());
    const replies = await Promise.all([..."abc"].map((each) => create(link, `${each}@firm.test`)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    const { email } = await sqlOne<{ email: string }>("select email from identity.account");
    const api = await signedIn({ email, password: PASSWORD });
    expect(await api.rows("membership", {}, "role")).toEqual([{ role: "platform-admin" }]);
    expect(await nextStart()).toBeUndefined();
  });
});

describe("signing up", () => {
  const password = "sourdough1!";
  const form = (email: string) => ({
    username: "Sam Baker",
    email,
    organisationSize: "8",
    ...twice(password),
  });
  const begin = (email: string) => outcomeOf(stranger.post("/api/sign-ups", form(email)));
  const details = { name: "Sam", familyName: "Baker", organization: "Corner Bakery", password };

  async function pending() {
    const email = `${uniqueWord()}@bakery.test`;
    await begin(email);
    return { email, link: `/api/sign-ups/${tokenIn((await waitForMail(email)).link_url)}` };
  }

  test("is closed until an admin, and nobody else, opens it to a direct partner", async () => {
    expect(await begin("early@bakery.test")).toMatch(/^403 Sign-up is closed/);
    const open = (api: Api) => api.act("setSignInSettings", { isSignUpOpen: true });
    const { api, id } = await createStaff("platform-admin");
    await expect(open(api)).rejects.toThrow("direct partner first");
    await api.act("createEndClient", { ...newPartner(id), direct: true });
    const { partnerAdmin } = await createTenant();
    await expect(open(partnerAdmin.api)).rejects.toMatchObject({ code: "validation-failed" });
    await open(api);
    expect(await (await stranger.fetch("/api/sign-ups")).json()).toEqual({ isOpen: true });
  });

  test("makes nothing until the link and the password meet, and then one client", async () => {
    const { email, link } = await pending();
    expect((await stranger.post(link, { ...details, password: "guessed1!" })).status).toBe(400);
    expect(await sql("select from identity.account where email = $1", [email])).toEqual([]);

    const replies = await Promise.all([stranger.post(link, details), stranger.post(link, details)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
    const api = await signedIn({ email, password });
    const [client] = await api.rows("organisation", {}, "id name no_of_employee");
    expect(client).toMatchObject({ name: "Corner Bakery", no_of_employee: 8 });
    const partner = await sqlOne(
      `select direct from organisation_relation
       join organisation on organisation.id = partner_organisation_id
       where client_organisation_id = $1`,
      [client?.id],
    );
    expect(partner).toEqual({ direct: true });
    expect(await sql("select subject from mail where event = 'sign-up.finished'")).toEqual([
      { subject: "Corner Bakery has signed up" },
    ]);
  });

  test("does not reveal a taken name, or an address that has an account", async () => {
    const { email, link } = await pending();
    await stranger.post(link, details);
    expect(await sql("select from organisation where name = 'Corner Bakery 2'")).toHaveLength(1);
    for (let count = 0; count < 3; count += 1) expect(await begin(email)).toBe("200");
    expect((await mailTo(email)).map(({ event }) => event)).toEqual([
      "sign-up.verify",
      "sign-up.already-registered",
      "sign-up.already-registered",
    ]);
  });

  test("cannot be finished late, or once it has been closed", async () => {
    const [late, other] = [await pending(), await pending()];
    await sql("update private.sign_up set expires_at = now() where email = $1", [late.email]);
    expect((await stranger.post(late.link, details)).status).toBe(404);
    const { api } = await createStaff("platform-admin");
    await api.act("setSignInSettings", { isSignUpOpen: false });
    expect((await stranger.post(other.link, details)).status).toBe(403);
  });
});

test.each([
  ["/api/password-resets", 20],
  ["/api/sign-ups", 20],
  ["/api/password-links/guess", 60],
  ["/api/first-admin/guess", 60],
])("one network address can post to %s %i times", async (path, limit) => {
  const visitor = new Api(undefined, { "x-forwarded-for": "127.0.9.1" });
  const replies = await Promise.all(
    Array.from({ length: limit + 1 }, () => visitor.post(path, {})),
  );
  const refused = replies.filter(({ status }) => status === 429);
  expect(refused).toHaveLength(1);
  expect(await refused[0]?.text()).toContain(`the limit of ${limit} requests`);
});

test("once the firm requires codes, staff get nowhere without one", async () => {
  const auditor = await withSignIn(await createStaff("auditor"));
  const plain = await signedIn(auditor);
  const earlier = new Api((await plain.act("createApiToken", { name: "Old", days: 7 })).token);
  const { api: operator } = await createStaff("platform-admin");
  await operator.act("setSignInSettings", { staffNeedSecondFactor: true });

  const HELD_BACK = { needsSecondFactor: true };
  expect(await plain.act("session", {})).toMatchObject(HELD_BACK);
  await expect(plain.rows("project", {})).rejects.toMatchObject({ code: "validation-failed" });
  expect((await plain.fetch(`/api/files/${auditor.id}`)).status).toBe(403);
  const customer = await signedIn(await withSignIn((await createTenant()).customer));
  expect(await customer.rows("organisation", {})).toHaveLength(1);

  const secret = await enrol(plain, auditor.password);
  const coded = await signedIn(auditor, codeFor(secret));
  const later = new Api((await coded.act("createApiToken", { name: "New", days: 7 })).token);
  expect(await later.rows("project", {})).toEqual([]);
  expect(await earlier.act("session", {})).toMatchObject(HELD_BACK);
  const removal = coded.post("/api/account/remove-second-factor", {
    currentPassword: auditor.password,
  });
  expect(await outcomeOf(removal)).toBe("409 The firm requires two-step sign-in of its staff.");

  const reset = await gatehouse(["reset-two-step", auditor.email], {
    DATA_DIR: installation.dataDir,
  });
  expect(reset.code).toBe(0);
  await waitForMail(auditor.email, "account.second-factor-off");
  expect(await (await signedIn(auditor)).act("session", {})).toMatchObject(HELD_BACK);
  expect(await later.act("session", {})).toMatchObject(HELD_BACK);
});
