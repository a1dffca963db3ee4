import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { get, type IncomingMessage } from "node:http";
import os from "node:os";
import path from "node:path";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { DEMO_PASSWORD } from "#seeds";
import { TestBrowser } from "../support/identity-browser.ts";
import { describeProcess } from "#embedded/postgres";
import {
  GATEHOUSE,
  launch,
  type RunningProduct,
  startProduct,
} from "../support/product-process.ts";
import { expectOneLineFailure, gatehouse, temporaryFolder } from "./helpers.ts";

// One data folder serves the whole file, because seeding the demo is the slow part.
let privateFolder: string;
let DATA_DIR: string;
let server: RunningProduct;

beforeAll(async () => {
  privateFolder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-cli-"));
  DATA_DIR = path.join(privateFolder, "a long name ".repeat(15), "data");
  server = await startProduct({ DATA_DIR }, ["npm", "start"]);
});

afterAll(async () => {
  await server.stop();
  await rm(privateFolder, { recursive: true });
});

const byAddress = () => server.url.replace("localhost", "127.0.0.1");

async function listProjects(token: string, url = server.url) {
  const response = await fetch(`${url}/v1/graphql`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify({ query: "{ project(order_by: {id: asc}) { id } }" }),
  });
  const { data, errors } = await response.json();
  expect(errors).toBeUndefined();
  expect(data.project).not.toEqual([]);
  return data.project;
}

async function signIn() {
  const browser = new TestBrowser(server.url);
  const tokens = await browser.redeem(await browser.signIn("customer@demo.test", DEMO_PASSWORD));
  return { browser, tokens };
}

async function postgresProcessId() {
  const pidFile = path.join(DATA_DIR, "postgres/data/postmaster.pid");
  return Number.parseInt(await readFile(pidFile, "utf8"), 10);
}

describe("a running server", () => {
  test("has printed its address and accounts, and is healthy", async () => {
    for (const text of [server.url, "admin@demo.test", DEMO_PASSWORD]) {
      expect(server.output.stdout).toContain(text);
    }
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  });

  test("hashes passwords at their full cost", async () => {
    const database = new pg.Client(server.databaseUrl);
    await database.connect();
    onTestFinished(() => database.end());
    const { rows } = await database.query(
      "select distinct left(password_hash, 17) as cost from identity.account where password_hash > ''",
    );
    expect(rows).toEqual([{ cost: "scrypt$32768$8$3$" }]);
  });

  test("serves the app at any page, with compressed assets that are cached for good", async () => {
    const page = await fetch(`${server.url}/cyba-assess/7/A2.1`);
    expect(page.status).toBe(200);
    expect(page.headers.get("cache-control")).toBe("no-cache");
    expect(page.headers.get("content-security-policy")).toContain("frame-ancestors 'none'");

    const script = await fetch(server.url + /\/assets\/[^"]+\.js/.exec(await page.text())?.[0]);
    expect(script.headers.get("content-encoding")).toMatch(/br|gzip/);
    expect(script.headers.get("cache-control")).toContain("immutable");
  });

  test.each([
    ["GET", "/assets/missing.js"],
    ["GET", "/api/missing"],
    ["POST", "/internal/auth"],
    ["POST", "/internal/actions"],
  ])("does not serve %s %s", async (method, url) => {
    expect((await fetch(server.url + url, { method })).status).toBe(404);
  });

  test("moves a page opened at 127.0.0.1 to the public URL", async () => {
    const response = await new Promise<IncomingMessage>((resolve) => {
      get(`${byAddress()}/home?a=1`, { headers: { "sec-fetch-dest": "document" } }, resolve);
    });
    expect(response.resume().headers.location).toBe(`${server.url}/home?a=1`);
  });

  test("gives a token, and nothing else, that works under both names", async () => {
    const { stdout } = await gatehouse(["token", "customer@demo.test"], { DATA_DIR });
    expect(stdout).toMatch(/^\S+\n$/);
    await listProjects(stdout.trim());
    await listProjects(stdout.trim(), byAddress());
  });

  test("gives no token for a stranger", async () => {
    const result = await gatehouse(["token", "stranger@demo.test"], { DATA_DIR });
    expectOneLineFailure(result, "stranger@demo.test");
  });

  test("is not disturbed by a second start on its folder", async () => {
    expectOneLineFailure(await gatehouse(["start"], { DATA_DIR, PORT: "0" }), "already running");
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  });

  test("can have the actions service run by itself on its database", async () => {
    const { child, output, finished } = launch([...GATEHOUSE, "actions"], {
      DATA_DIR: await temporaryFolder(),
      DATABASE_URL: server.databaseUrl,
      PUBLIC_URL: server.url,
      ACTIONS_SECRET: "s".repeat(32),
      KEYCLOAK_CLIENT_SECRET: "k".repeat(32),
      PORT: "0",
      INTERNAL_PORT: "0",
    });
    onTestFinished(() => void child.kill());
    await expect.poll(() => output.stdout, { timeout: 60_000 }).toContain("is ready");
    const [url, internalUrl] = output.stdout.match(/http:[/\d.:]+/g) ?? [];

    expect((await fetch(`${url}/healthz`)).status).toBe(200);
    expect((await fetch(`${url}/internal/auth`, { method: "POST" })).status).toBe(404);
    expect((await fetch(`${internalUrl}/internal/auth`, { method: "POST" })).status).not.toBe(404);
    child.kill();
    expect((await finished).code).toBe(0);
  });
});

describe("stopping", () => {
  test("SIGTERM to npm stops everything, and a restart keeps the data and sign-ins", async () => {
    const { browser, tokens } = await signIn();
    const projects = await listProjects(tokens.access_token);
    const postgres = await postgresProcessId();

    await server.stop();
    expect(describeProcess(postgres)).toBeUndefined();
    await expect(fetch(`${server.url}/healthz`)).rejects.toThrow();

    server = await startProduct({ DATA_DIR, PORT: new URL(server.url).port });
    expect(server.output.stderr).not.toContain("Adding the demo");
    expect(await listProjects((await browser.refresh(tokens)).access_token)).toEqual(projects);
  });

  test("after SIGKILL the next start recovers, even on another port", async () => {
    const postgres = await postgresProcessId();
    server.child.kill("SIGKILL");
    await server.finished;

    server = await startProduct({ DATA_DIR });
    expect(describeProcess(postgres)).toBeUndefined();
    await listProjects((await signIn()).tokens.access_token);
  });

  test("a folder that holds the demo is not served beyond loopback", async () => {
    expect((await server.stop()).code).toBe(0);
    const result = await gatehouse(["start"], { DATA_DIR, HOST: "0.0.0.0", PORT: "0" });
    expectOneLineFailure(result, "holds the demo");
  });
});

test("the demo is not added to a database that has users of its own", async () => {
  const folder = await temporaryFolder();
  const firm = await startProduct({ DATA_DIR: folder }, [...GATEHOUSE, "start"]);
  const database = new pg.Client(firm.databaseUrl);
  try {
    await database.connect();
    await database.query(
      `insert into "user" (email, name, family_name) values ('jo@firm.test', 'Jo', 'Hale')`,
    );
  } finally {
    await database.end();
    await firm.stop();
  }

  const { code, stderr } = await gatehouse(["start", "--demo"], { DATA_DIR: folder, PORT: "0" });
  expect(code).toBe(1);
  expect(stderr).toContain("has users of its own");
  expect(await readdir(folder)).not.toContain("holds-demo");
});
