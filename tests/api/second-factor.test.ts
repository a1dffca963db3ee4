import { Secret } from "otpauth";
import { expect, test } from "vitest";
import { codeFor, wrongCodeFor } from "../support/codes.ts";
import { TestBrowser } from "../support/identity-browser.ts";
import { waitForMail } from "../support/mailbox.ts";
import { keycloakUnderTest, product } from "../support/product.ts";
import { enrol, outcomeOf, signedIn, twice } from "../support/sign-in.ts";
import { createUser, withSignIn } from "../support/tenants.ts";
import { admin, partnerAdmin, tenant } from "./support/cast.ts";

const newUser = async () => withSignIn(await createUser("customer", tenant.client.id));

async function enrolledUser() {
  const user = await newUser();
  return { ...user, secret: await enrol(await signedIn(user), user.password) };
}

// These read the built-in provider's pages. tests/keycloak has the same for Keycloak's.
const atBuiltInPages = test.skipIf(keycloakUnderTest());

/** Gives the password, and then a function that tries a code on the page that follows. */
async function atCodePage({ email, password }: { email: string; password: string }) {
  const browser = new TestBrowser(product().url);
  const { url, text } = await browser.signIn(email, password);
  expect(text).toContain("Enter your code");
  const attempt = async (code: string) => {
    const page = await browser.open(url, { code });
    return page.url.searchParams.has("code") ? "in" : page.status;
  };
  return Object.assign(attempt, { browser });
}

test("setting up needs the password, a right code and a full-length key", async () => {
  const { email, password } = await newUser();
  const api = await signedIn({ email, password });
  const offer = await (await api.post("/api/account/offer-second-factor", {})).json();
  expect(offer).toMatchObject({ email, qrCode: expect.stringMatching(/^data:image\/png/) });
  const good = { secret: offer.secret, code: codeFor(offer.secret), currentPassword: password };
  const add = (form: object) =>
    outcomeOf(api.post("/api/account/add-second-factor", { ...good, ...form }));

  expect(await add({ code: wrongCodeFor(offer.secret) })).toMatch(/^400 That code is not correct/);
  expect(await add({ currentPassword: "Not-this-1" })).toMatch(/^400 The current password/);
  expect(await add({ secret: new Secret({ size: 5 }).base32 })).toMatch(/^400 secret:/);
  expect(await api.act("account", {})).toMatchObject({ hasSecondFactor: false });
  expect(await add({ code: good.code.replace(/^.../, "$& ") })).toBe("200");
  await waitForMail(email, "account.second-factor-on");
});

atBuiltInPages("the password alone gets nobody in, and a code works once", async () => {
  const user = await enrolledUser();
  const [first, second] = await Promise.all([atCodePage(user), atCodePage(user)]);
  const { url } = await first.browser.authorise({ prompt: "none" });
  expect(url.searchParams.get("error")).toBe("login_required");
  expect(await first(codeFor(user.secret, -3))).toBe(400);

  const code = codeFor(user.secret);
  expect((await Promise.all([first(code), second(code)])).sort()).toEqual([400, "in"]);
});

atBuiltInPages("five wrong codes lock out the right one, until an admin resets them", async () => {
  const user = await enrolledUser();
  const attempt = await atCodePage(user);
  const wrong = Array.from({ length: 6 }, () => attempt(wrongCodeFor(user.secret)));
  expect((await Promise.all(wrong)).sort()).toEqual([400, 400, 400, 400, 400, 429]);
  expect(await (await atCodePage(user))(codeFor(user.secret))).toBe(429);

  const { email } = user;
  await expect(partnerAdmin.api.act("resetSecondFactor", { email })).rejects.toMatchObject({
    code: "validation-failed",
  });
  await expect(admin.api.act("resetSecondFactor", { email })).rejects.toThrow("with an API token");
  const helper = await signedIn(await withSignIn(admin));
  await expect(helper.act("resetSecondFactor", { email: admin.email })).rejects.toThrow("your own");
  await helper.act("resetSecondFactor", { email });
  expect(await (await signedIn(user)).act("account", {})).toMatchObject({ hasSecondFactor: false });
  await waitForMail(email, "account.second-factor-off");
});

atBuiltInPages(
  "a new password keeps the codes, and voids a sign-in that was waiting for one",
  async () => {
    const user = await enrolledUser();
    const waiting = await atCodePage(user);
    const api = await signedIn(user, codeFor(user.secret));
    const change = { currentPassword: user.password, ...twice("Changed-just-now-3") };
    expect((await api.post("/api/account/change-password", change)).status).toBe(200);

    expect(await waiting(codeFor(user.secret, 1))).toBe(400);
    const again = await atCodePage({ ...user, password: change.password });
    expect(await again(codeFor(user.secret, 1))).toBe("in");
  },
);

test("its owner can turn it off, with their password", async () => {
  const user = await enrolledUser();
  const api = await signedIn(user, codeFor(user.secret));
  const remove = (currentPassword: string) =>
    api.post("/api/account/remove-second-factor", { currentPassword });
  expect((await remove("Not-this-1")).status).toBe(400);
  expect((await remove(user.password)).status).toBe(200);
  expect(await (await signedIn(user)).act("account", {})).toMatchObject({ hasSecondFactor: false });
});
