import { Secret } from "otpauth";
import { connectToKeycloak } from "#actions";
import { createUser, sendInvitation } from "#actions/accounts";
import { randomToken, transact } from "#actions/common";
import type { Role } from "#domain/tenancy";
import { createIdentity } from "#embedded/identity";
import { expect, test } from "../e2e/fixtures.ts";
import { Api, stranger } from "../support/api.ts";
import { codeFor } from "../support/codes.ts";
import { sql, sqlOne } from "../support/database.ts";
import { TestBrowser } from "../support/identity-browser.ts";
import { identityProvider } from "../support/identity.ts";
import { mailTo, waitForMail } from "../support/mailbox.ts";
import { GATEHOUSE, launch } from "../support/product-process.ts";
import { product } from "../support/product.ts";
import { serviceOnProduct } from "../support/service.ts";
import { createStaff, createTenant, uniqueWord } from "../support/tenants.ts";
import { keycloak } from "./options.ts";

const [OLD, NEW] = ["Earlier-choice-1", "Later-choice-2"];

function move(flags: string[] = [], clientSecret = keycloak().clientSecret) {
  return launch([...GATEHOUSE, "accounts", "move", ...flags], {
    DATABASE_URL: product().databaseUrl,
    PUBLIC_URL: product().url,
    KEYCLOAK_URL: keycloak().url,
    KEYCLOAK_CLIENT_SECRET: clientSecret,
    AUDIT_KEY: randomToken(),
    SECRETS_KEY: randomToken(),
  }).finished;
}

/** People as the built-in provider has them. Its issuer is Keycloak's, as the address is the same. */
async function peopleFromOneProcess() {
  const { databaseUrl, url: publicUrl } = product();
  const onError = console.error;
  const builtIn = await createIdentity({ databaseUrl, publicUrl, firmName: "Gatehouse", onError });
  expect(builtIn.issuer).toBe(keycloak().issuer);
  const service = serviceOnProduct({ identity: builtIn.directory });
  const { client } = await createTenant();
  const firm = { id: (await createStaff("auditor")).organisationId, name: "The firm" };

  const add = (role: Role, password: string | undefined, organisation = client) =>
    transact(service.runtime, { cause: "test" }, async (context) => {
      const email = `moving-${uniqueWord()}@example.test`;
      const user = await createUser(context, { email, name: "Ada", familyName: "King", password });
      const membership = { user_id: user.id, organisation_id: organisation.id, role };
      await context.tx.insertInto("membership").values(membership).execute();
      if (!password) await sendInvitation(context, user, organisation);
      return user;
    });
  const people = {
    plain: await add("customer", OLD),
    admin: await add("platform-admin", OLD, firm),
    invited: await add("customer", undefined),
    gone: await add("customer", OLD),
    clashing: await add("customer", OLD),
  };
  const codeSecret = new Secret().base32;
  await builtIn.directory.setSecondFactor(await subjectOf(people.admin), codeSecret);
  await sql('update "user" set second_factor_at = now() where id = $1', [people.admin.id]);
  await sql('update "user" set deactivated_at = now() where id = $1', [people.gone.id]);
  await Promise.all([service.close(), builtIn.close()]);
  return { ...people, codeSecret };
}

async function subjectOf({ id }: { id: string }): Promise<string> {
  const query = "select subject from private.user_identity where user_id = $1";
  return (await sqlOne<{ subject: string }>(query, [id])).subject;
}

async function setPasswordByMail({ email }: { email: string }) {
  const token = (await waitForMail(email)).link_url.split("/").at(-1);
  const form = { password: NEW, confirmPassword: NEW };
  expect((await stranger.post(`/api/password-links/${token}`, form)).status).toBe(200);
}

/** Who the portal takes them for, if they get in. */
async function signedInAs(email: string, password: string, code?: string) {
  const browser = new TestBrowser(product().url);
  let page = await browser.signIn(email, password);
  if (code) page = await browser.submit(page, { code });
  const { access_token } = await browser.redeem(page);
  return access_token && (await new Api(access_token).act("session", {})).userId;
}

const eventsOf = async ({ email }: { email: string }) =>
  (await mailTo(email)).map(({ event }) => event);

test("people move into Keycloak once, and again only if it loses them", async () => {
  const { plain, admin, invited, gone, clashing, codeSecret } = await peopleFromOneProcess();
  const theirs = { email: clashing.email, password: OLD, givenName: "Sam", familyName: "Stranger" };
  const { subject: strangers } = await identityProvider().createAccount(theirs);
  const { users } = await connectToKeycloak(keycloak());

  await test.step("a wrong secret and a dry run change nothing", async () => {
    const [refused, dryRun] = await Promise.all([move([], randomToken()), move(["--dry-run"])]);
    expect(refused.stderr).toMatch(/^Cannot sign in to Keycloak .*\n$/);
    expect(dryRun.stdout).toMatch(/^5 to move/);
    expect(await eventsOf(plain)).toEqual([]);
  });

  await test.step("an account that the portal did not make holds up only its namesake", async () => {
    const { code, stdout, stderr } = await move();
    expect([code, stderr]).toEqual([1, expect.stringContaining(`Not moved, ${clashing.email}`)]);
    expect(stdout).toContain("4 moved, 3 links in the outbox");
    const { link_url: adminsLink } = await waitForMail(admin.email);
    expect(stdout.match(/http\S+/g)).toEqual([adminsLink]);
  });

  await test.step("each sets a password, and is the same user as before", async () => {
    expect(await signedInAs(plain.email, OLD)).toBeUndefined();
    for (const user of [plain, invited, admin]) await setPasswordByMail(user);
    expect(await signedInAs(plain.email, NEW)).toBe(plain.id);
    expect(await signedInAs(invited.email, NEW)).toBe(invited.id);
    expect(await signedInAs(admin.email, NEW)).toBeUndefined();
    expect(await signedInAs(admin.email, NEW, codeFor(codeSecret))).toBe(admin.id);
    expect(await identityProvider().isEnabled(gone.email)).toBe(false);
    expect(await eventsOf(gone)).toEqual([]);
  });

  await test.step("a second run moves only who is left or lost", async () => {
    const mailBefore = await eventsOf(plain);
    await users.del({ id: strangers });
    await users.del({ id: await subjectOf(admin) });
    const { code, stdout } = await move();
    expect([code, stdout]).toEqual([0, expect.stringContaining("2 moved")]);
    expect(stdout).toContain(`${admin.email} must set up two-step sign-in again.`);
    expect(await eventsOf(plain)).toEqual(mailBefore);
    expect(await signedInAs(plain.email, NEW)).toBe(plain.id);
    expect(await sql("select email from identity.account")).toEqual([]);
  });
});
