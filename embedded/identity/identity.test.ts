import { randomUUID } from "node:crypto";
import Fastify from "fastify";
import { createRemoteJWKSet, decodeJwt, jwtVerify } from "jose";
import pg from "pg";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startTemporaryPostgres, type TemporaryPostgres } from "#embedded/postgres";
import { FAILURES_PER_ACCOUNT, FAILURES_PER_ADDRESS } from "./attempts.ts";
import { createIdentity } from "./identity.ts";
import { CLIENT_ID, JWKS_PATH, PROTOCOL_PATH, REALM_PATH } from "./realm.ts";
import { TestBrowser } from "../../tests/support/identity-browser.ts";
import { startTestProvider, type TestProvider } from "../../tests/support/identity-provider.ts";

const PASSWORD = "A long passphrase 1!";

let postgres: TemporaryPostgres;
let database: pg.Pool;
let provider: TestProvider;

beforeAll(async () => {
  postgres = await startTemporaryPostgres();
  database = new pg.Pool({ connectionString: postgres.url });
  provider = await startTestProvider(postgres.url);
});

afterEach(() => expect(provider.faults).toEqual([]));

afterAll(async () => {
  await provider.close();
  await database.end();
  await postgres.stop();
});

const browserAt = (address = "127.0.0.1") =>
  new TestBrowser(provider.origin, { "x-forwarded-for": address });

async function newAccount() {
  const email = `${randomUUID()}@example.test`;
  const account = { email, password: PASSWORD, givenName: "Ada", familyName: "King" };
  return { ...account, subject: await provider.identity.createAccount(account) };
}

async function failTogether(times: number, email: string, address: string) {
  const attempts = Array.from({ length: times }, () => browserAt(address).signIn(email, "wrong"));
  return (await Promise.all(attempts)).map(({ status }) => status);
}

describe("signing in", () => {
  test("gives an access token for the API, and an ID token with the profile", async () => {
    const { email, subject } = await newAccount();
    const browser = browserAt();
    const tokens = await browser.redeem(await browser.signIn(` ${email.toUpperCase()} `, PASSWORD));

    const keys = createRemoteJWKSet(new URL(JWKS_PATH, provider.origin));
    const expected = { issuer: `${provider.origin}/realms/gatehouse`, audience: "gatehouse" };
    expect((await jwtVerify(tokens.access_token, keys, expected)).payload.sub).toBe(subject);
    expect(decodeJwt(tokens.id_token)).toMatchObject({ email, name: "Ada King" });
  });

  test("reports each attempt, with nothing that was typed", async () => {
    const { email, subject } = await newAccount();
    const address = "127.0.4.1";
    for (const password of ["wrong", PASSWORD]) await browserAt(address).signIn(email, password);
    expect(provider.signIns.slice(-2)).toEqual([
      { factor: "password", outcome: "incorrect", address },
      { factor: "password", outcome: "accepted", address, subject },
    ]);
  });

  test("over HTTPS sets only cookies that plain HTTP can neither read nor plant", async () => {
    const publicUrl = "https://portal.example.test";
    const options = { databaseUrl: postgres.url, publicUrl, firmName: "Gatehouse" };
    const identity = await createIdentity({
      ...options,
      onError: (error) => provider.faults.push(error),
    });
    const app = Fastify().register(identity.routes).addHook("onClose", identity.close);
    onTestFinished(() => app.close());
    const query = {
      ...{ client_id: CLIENT_ID, redirect_uri: `${publicUrl}/home`, response_type: "code" },
      ...{ scope: "openid", code_challenge: "a".repeat(43), code_challenge_method: "S256" },
    };
    const { cookies } = await app.inject({ url: `${REALM_PATH}${PROTOCOL_PATH}/auth`, query });
    expect(cookies).not.toEqual([]);
    for (const { name, secure, httpOnly } of cookies) {
      expect([name.startsWith("__Secure-"), secure, httpOnly]).toEqual([true, true, true]);
    }
  });

  test("survives a restart", async () => {
    const browser = browserAt();
    const tokens = await browser.redeem(await browser.signIn((await newAccount()).email, PASSWORD));
    await provider.restart();

    await jwtVerify(tokens.access_token, createRemoteJWKSet(new URL(JWKS_PATH, provider.origin)));
    expect(await browser.refresh(tokens)).toHaveProperty("access_token");
    expect((await browser.authorise({ prompt: "none" })).url.searchParams.has("code")).toBe(true);
  });

  test("keeps its issuer when the address changes", async () => {
    const moved = await startTestProvider(postgres.url);
    await moved.close();
    expect(moved.identity.issuer).toBe(provider.identity.issuer);
  });

  test("takes a code once, and only with its verifier", async () => {
    const browser = browserAt();
    const landing = await browser.signIn((await newAccount()).email, PASSWORD);
    expect((await browser.redeem(landing, "x".repeat(43))).error).toBe("invalid_grant");
    const replies = await Promise.all([browser.redeem(landing), browser.redeem(landing)]);
    expect(replies.map(({ error }) => error).sort()).toEqual(["invalid_grant", undefined]);
  });

  test("needs PKCE", async () => {
    const page = await browserAt().authorise({ code_challenge: "", code_challenge_method: "" });
    expect(page.url.searchParams.get("error")).toBe("invalid_request");
  });

  test("does not return to an unlisted page", async () => {
    const page = await browserAt().authorise({ redirect_uri: `${provider.origin}/elsewhere` });
    expect(page.status).toBe(400);
    expect(page.text).toContain("This sign-in link does not work");
  });

  test("refuses a form posted without its page's cookie", async () => {
    const { email } = await newAccount();
    const { url } = await browserAt().authorise();
    const page = await browserAt().open(url, { email, password: PASSWORD });
    expect(page.text).toContain("This sign-in page has expired");
  });

  test("keeps the email address, escaped, after a mistake", async () => {
    const page = await browserAt().signIn('o"neil<b>\0@example.test', "wrong");
    expect(page.text).toContain('value="o&#34;neil&#60;b&#62;');
    expect(page.text).toContain("The email address or password is not correct.");
  });
});

describe("failures", () => {
  test("lock an account from every address, until the lock runs out", async () => {
    const { email } = await newAccount();
    const statuses = await failTogether(FAILURES_PER_ACCOUNT + 3, email, "127.0.1.1");
    expect(statuses.filter((status) => status === 400)).toHaveLength(FAILURES_PER_ACCOUNT);
    expect((await browserAt("127.0.1.2").signIn(email, PASSWORD)).status).toBe(429);

    await database.query("update identity.failure_count set expires_at = now()");
    expect((await browserAt().signIn(email, PASSWORD)).url.pathname).toBe("/home");
  });

  test("look the same whether or not the account exists", async () => {
    const { email } = await newAccount();
    const unknown = "nobody@example.test";
    const known = await browserAt().signIn(email, "wrong");
    expect((await browserAt().signIn(unknown, "wrong")).text).toBe(
      known.text.replace(email, unknown),
    );
    expect(await failTogether(FAILURES_PER_ACCOUNT, unknown, "127.0.2.1")).toContain(429);
  });

  test("lock an address, while successes do not count against it", async () => {
    const { email } = await newAccount();
    await database.query("delete from identity.failure_count");
    await failTogether(1, "first@example.test", "127.0.3.1");
    await database.query("update identity.failure_count set failures = $1", [
      FAILURES_PER_ADDRESS - 1,
    ]);

    expect((await browserAt("127.0.3.1").signIn(email, PASSWORD)).status).toBe(200);
    expect(await failTogether(1, "last@example.test", "127.0.3.1")).toEqual([400]);
    expect((await browserAt("127.0.3.1").signIn(email, PASSWORD)).status).toBe(429);
    expect((await browserAt("127.0.3.2").signIn(email, PASSWORD)).status).toBe(200);
  });
});

describe("storage", () => {
  test("holds one account for an email address, with a hashed password", async () => {
    const account = await newAccount();
    await expect(provider.identity.createAccount(account)).rejects.toThrow("already an account");
    const { rows } = await database.query("select * from identity.account");
    expect(JSON.stringify(rows)).not.toContain(PASSWORD);
  });

  test("is swept of what has expired", async () => {
    await browserAt().signIn("swept@example.test", "wrong");
    await database.query("update identity.artifact set expires_at = now()");
    await database.query("update identity.failure_count set expires_at = now()");
    await provider.restart();
    const left = "select from identity.artifact union all select from identity.failure_count";
    expect((await database.query(left)).rowCount).toBe(0);
  });
});
