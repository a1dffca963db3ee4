import { describe, expect, test } from "vitest";
import { PASSWORD_RULE } from "#domain/accounts";
import { Api, stranger } from "../support/api.ts";
import { sql, sqlOne } from "../support/database.ts";
import { identityProvider } from "../support/identity.ts";
import { mailTo, waitForMail } from "../support/mailbox.ts";
import { newContact } from "../support/organisations.ts";
import { outcomeOf, signedIn, tokenIn, twice } from "../support/sign-in.ts";
import { createUser, uniqueWord, withSignIn } from "../support/tenants.ts";
import { waitFor } from "../support/waiting.ts";
import { admin, partnerAdmin, tenant } from "./support/cast.ts";

const CHOSEN = "Chosen-by-me-7";
const GIVEN = { access: "password", contactPassword: "Given-to-me-1" };
const DENIED = { code: "access-denied" };

async function addMember(more = {}) {
  const contact = { ...newContact("customer"), organisationId: tenant.client.id, ...more };
  return { ...(await partnerAdmin.api.act("addMember", contact)), email: contact.contactEmail };
}

const linkFor = async (email: string, event?: string) =>
  `/api/password-links/${tokenIn((await waitForMail(email, event)).link_url)}`;

const userRow = (email: string) => sqlOne('select * from "user" where email = $1', [email]);

/** Asks for a reset, and waits until the request has been dealt with. */
async function askForReset(email: string) {
  const outcome = await outcomeOf(stranger.post("/api/password-resets", { email }));
  const jobs = "select from graphile_worker._private_jobs where payload ->> 'email' = lower($1)";
  await waitFor("the reset", async () => (await sql(jobs, [email])).length === 0);
  return outcome;
}

describe("an invitation", () => {
  test("wears the partner's brand, and sets a password once however many try", async () => {
    const colours = {
      primary: "#0B5D3B",
      buttonText: "#FFFFFF",
      accent: "#E6F4EE",
      hover: "#0E7A4E",
    };
    await partnerAdmin.api.act("saveBrandColours", colours);
    const { email } = await addMember();
    const link = await linkFor(email);
    expect(await (await stranger.fetch(link)).json()).toMatchObject({
      email,
      isInvitation: true,
      brand: { ...colours, name: tenant.partner.name },
    });
    expect(await outcomeOf(stranger.post(link, twice("weak")))).toBe(
      `400 password: ${PASSWORD_RULE}`,
    );

    const passwords = [`${CHOSEN}a`, `${CHOSEN}b`];
    const replies = await Promise.all(passwords.map((each) => stranger.post(link, twice(each))));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
    const api = await signedIn({
      email,
      password: passwords[replies.findIndex(({ ok }) => ok)] ?? "",
    });
    expect(await api.rows("organisation", {})).toEqual([{ id: tenant.client.id }]);
    expect(await userRow(email)).toMatchObject({ activated_at: expect.any(Date) });
  });

  test("stops working when it is replaced, expires or its user is deactivated", async () => {
    const { email, membershipId } = await addMember();
    const first = await linkFor(email);
    await partnerAdmin.api.act("resendInvitation", { membershipId });
    expect((await stranger.post(first, twice(CHOSEN))).status).toBe(404);

    const use = async () => outcomeOf(stranger.post(await linkFor(email), twice(CHOSEN)));
    const expire = "update private.account_link set expires_at = now() where user_id = $1";
    await sql(expire, [(await userRow(email)).id]);
    expect(await use()).toBe("409 It has expired.");
    await askForReset(email);
    expect((await mailTo(email)).map(({ event }) => event)).toEqual(
      Array(3).fill("account.invited"),
    );
    await partnerAdmin.api.act("setMemberActive", { membershipId, active: false });
    expect(await use()).toBe("409 Its account has been deactivated.");
  });
});

describe("a reset", () => {
  test("answers alike for any address, and mails one at most three times an hour", async () => {
    const { email } = await createUser("customer", tenant.client.id);
    const unknown = `${uniqueWord()}@example.test`;
    expect(await askForReset(unknown)).toBe("200");
    for (let count = 0; count < 4; count += 1) {
      expect(await askForReset(email.toUpperCase())).toBe("200");
    }
    expect([(await mailTo(unknown)).length, (await mailTo(email)).length]).toEqual([0, 3]);

    // This user has never had an account at the provider, and gets one now.
    await stranger.post(await linkFor(email), twice(CHOSEN));
    expect(await (await signedIn({ email, password: CHOSEN })).act("session", {})).toMatchObject({
      email,
    });
  });

  test("ends a given password and the tokens made with it, which changing it does not", async () => {
    const { email } = await addMember(GIVEN);
    const giver = await signedIn({ email, password: GIVEN.contactPassword });
    const { token } = await giver.act("createApiToken", { name: "Kept", days: 30 });
    const change = { currentPassword: GIVEN.contactPassword, ...twice("Changed-by-them-2") };
    expect((await giver.post("/api/account/change-password", change)).status).toBe(200);
    expect(await userRow(email)).toMatchObject({ has_given_password: true });

    await askForReset(email);
    await stranger.post(await linkFor(email, "account.password-reset"), twice(CHOSEN));
    expect(await userRow(email)).toMatchObject({ has_given_password: false });
    await expect(new Api(token).act("session", {})).rejects.toMatchObject(DENIED);
    await expect(signedIn({ email, password: change.password })).rejects.toThrow(
      "could not sign in",
    );
  });
});

test("changing a password needs the present one, ends sign-ins and tells its owner", async () => {
  const user = await withSignIn(await createUser("customer", tenant.client.id));
  const api = await signedIn(user);
  const change = (currentPassword: string) =>
    outcomeOf(api.post("/api/account/change-password", { currentPassword, ...twice(CHOSEN) }));
  expect(await change("Not-this-1")).toMatch(/^400 The current password is not correct/);
  expect(await change(user.password)).toBe("200");

  // A token knows only the second in which it was made, so the change is moved clear of that.
  await sql(`update "user" set signed_out_at = signed_out_at + '1 s' where id = $1`, [user.id]);
  await expect(api.act("session", {})).rejects.toMatchObject(DENIED);
  await waitForMail(user.email, "account.password-changed");
  const entries = { entity_id: { _eq: user.id }, cause: { _eq: "change-password" } };
  expect(await admin.api.rows("audit_entry", entries, "actor_id")).toEqual([{ actor_id: user.id }]);
});

test("deactivation reaches the identity provider, and so does undoing it", async () => {
  const { email, membershipId } = await addMember(GIVEN);
  const login = { email, password: GIVEN.contactPassword };
  const setActive = async (active: boolean) => {
    await partnerAdmin.api.act("setMemberActive", { membershipId, active });
    const provider = identityProvider();
    await waitFor("the provider", async () => (await provider.isEnabled(email)) === active);
  };
  await setActive(false);
  await expect(signedIn(login)).rejects.toThrow("could not sign in");
  await setActive(true);
  expect(await (await signedIn(login)).act("session", {})).toMatchObject({ email });
});
