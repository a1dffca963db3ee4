import path from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import axe from "axe-core";
import type { FastifyInstance } from "fastify";
import type Keycloak from "keycloak-js";
import { type Browser, chromium, type Page } from "playwright";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { startTemporaryPostgres, type TemporaryPostgres } from "#embedded/postgres";
import { chromiumLaunchOptions } from "../../cli/chromium.ts";
import { startTestProvider, type TestProvider } from "../support/identity-provider.ts";

declare const keycloak: Keycloak;

const PASSWORD = "A long passphrase 1!";

const APP = `<!doctype html><script type="module">
  import Keycloak from "/library/keycloak.js";
  window.keycloak = new Keycloak({ url: origin, realm: "gatehouse", clientId: "gatehouse-web" });
  await keycloak.init({
    onLoad: "check-sso",
    pkceMethod: "S256",
    scope: "openid email profile",
    checkLoginIframe: false,
    silentCheckSsoRedirectUri: origin + "/silent-check-sso.html",
  });
  document.body.innerHTML = "<output>" + (keycloak.idTokenParsed?.email ?? "nobody") + "</output>";
</script>`;

function addApp(app: FastifyInstance) {
  const serve = (url: string, type: string, body: string) =>
    app.get(url, (_request, reply) => reply.type(type).send(body));
  const library = path.dirname(fileURLToPath(import.meta.resolve("keycloak-js")));
  const relay = "<script>parent.postMessage(location.href, origin)</script>";
  app.register(fastifyStatic, { root: library, prefix: "/library/" });
  serve("/silent-check-sso.html", "text/html", relay);
  serve("/", "text/html", APP);
  serve("/home", "text/html", APP);
}

let postgres: TemporaryPostgres;
let provider: TestProvider;
let browser: Browser;
let page: Page;

beforeAll(async () => {
  postgres = await startTemporaryPostgres();
  provider = await startTestProvider(postgres.url, addApp);
  browser = await chromium.launch(await chromiumLaunchOptions());
  for (const givenName of ["ada", "bob"]) {
    const email = `${givenName}@example.test`;
    await provider.identity.createAccount({
      email,
      password: PASSWORD,
      givenName,
      familyName: "K",
    });
  }
});

beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 390, height: 780 } });
  await page.goto(provider.origin);
  expect(await whoIsSignedIn()).toBe("nobody");
});

afterEach(() => page.close());

afterAll(async () => {
  await browser.close();
  await provider.close();
  await postgres.stop();
});

const whoIsSignedIn = () => page.locator("output").textContent();

async function signIn(email: string, password = PASSWORD) {
  await page.evaluate(
    () => void keycloak.login({ prompt: "login", redirectUri: `${origin}/home` }),
  );
  await page.getByLabel("Email address").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

test("a sign-in survives a reload and a restart, and refreshes its token", async () => {
  await signIn("ada@example.test");
  expect(await whoIsSignedIn()).toBe("ada@example.test");
  await provider.restart();
  expect(await page.evaluate(() => keycloak.updateToken(-1))).toBe(true);
  await page.reload();
  expect(await whoIsSignedIn()).toBe("ada@example.test");
});

test("signing in again can switch user", async () => {
  await signIn("ada@example.test");
  await whoIsSignedIn();
  await signIn("bob@example.test");
  expect(await whoIsSignedIn()).toBe("bob@example.test");
});

test("signing out ends the sign-in in every tab", async () => {
  await signIn("ada@example.test");
  await whoIsSignedIn();
  const refreshToken = await page.evaluate(() => keycloak.refreshToken ?? "");
  await page.evaluate(() => void keycloak.logout({ redirectUri: `${origin}/` }));
  await page.waitForURL(`${provider.origin}/`);
  expect(await whoIsSignedIn()).toBe("nobody");

  const refreshed = await page.request.post(
    `${provider.origin}/realms/gatehouse/protocol/openid-connect/token`,
    {
      form: {
        client_id: "gatehouse-web",
        grant_type: "refresh_token",
        refresh_token: refreshToken,
      },
    },
  );
  expect(await refreshed.json()).toMatchObject({ error: "invalid_grant" });
});

test("a mistake is announced on an accessible page that fits a phone", async () => {
  await signIn("ada@example.test", "wrong");
  expect(await page.getByRole("alert").textContent()).toContain("is not correct");
  expect(await page.getByLabel("Email address").inputValue()).toBe("ada@example.test");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.evaluate(axe.source);
  expect(await page.evaluate("axe.run().then((result) => result.violations)")).toEqual([]);
});
