import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { type IncomingMessage, createServer } from "node:http";
import https from "node:https";
import path from "node:path";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { ensureBundle } from "../../cli/web/bundle.ts";
import { onLoopback } from "../../seeds/demo/practice-site/servers.ts";
import { waitFor } from "../support/waiting.ts";
import { type TlsProxy, ask, begin, freeOrigin, replyTo, startTlsProxy } from "./proxy-client.ts";
import { LOOPBACK } from "./server-process.ts";

// Each service here answers anything, so a refusal can only be the proxy's.
const received: { service: string; request: IncomingMessage }[] = [];
const closings: (() => Promise<unknown>)[] = [];

async function standIn(service: string): Promise<string> {
  const server = createServer((request, response) => {
    received.push({ service, request });
    if (request.url?.includes("hang-up")) request.socket.destroy();
    else request.on("end", () => response.end(service)).resume();
  });
  const { port, close } = await onLoopback(server, LOOPBACK);
  closings.push(close);
  return `http://${LOOPBACK}:${port}`;
}

const services = {
  hasura: await standIn("hasura"),
  actions: await standIn("actions"),
  keycloak: await standIn("keycloak"),
};
const start = async (settings: Record<string, string> = {}) =>
  startTlsProxy({ publicUrl: await freeOrigin(), services, settings });

let proxy: TlsProxy;

beforeAll(async () => {
  await ensureBundle();
  proxy = await start();
  closings.push(proxy.stop);
});
beforeEach(() => void received.splice(0));
afterAll(() => Promise.all(closings.map((close) => close())));

const PUBLIC_ROUTES = [
  ["/v1/graphql", "hasura"],
  ["/api/settings", "actions"],
  ["/healthz", "actions"],
  ["/realms/gatehouse/protocol/openid-connect/auth?redirect_uri=https://localhost/", "keycloak"],
  ["/resources/1/login/gatehouse/css/portal.css", "keycloak"],
];

test.each(PUBLIC_ROUTES)("%s goes to %s, without the client's claims", async (route, service) => {
  const forged = {
    "x-forwarded-for": "203.0.113.9",
    "x-forwarded-host": "forged.test",
    "x-forwarded-proto": "forged",
    "x-forwarded-port": "forged",
    "x-forwarded-prefix": "/forged",
    "x-real-ip": "forged",
    "x-request-id": "forged-request-id",
    "x-hasura-admin-secret": "forged",
    "x-hasura-access-key": "forged",
    forwarded: "for=forged",
  };
  expect((await ask(proxy.url, route, { headers: forged })).text).toBe(service);
  const headers = received[0]?.request.headers;
  expect(JSON.stringify(headers)).not.toContain("forged");
  expect(headers).toMatchObject({
    "x-forwarded-for": LOOPBACK,
    "x-forwarded-host": new URL(proxy.url).host,
    "x-forwarded-proto": "https",
    "x-request-id": expect.stringMatching(/^[\w-]{36}$/),
  });
});

test.each([
  "/v1/metadata",
  "/V1/Metadata",
  "/v1/query",
  "/v2/query",
  "/v1/version",
  "/v1/graphql/explain",
  "/v1alpha1/config",
  "/v1alpha1/pg_dump",
  "/v1beta1/relay",
  "/api/rest/anything/../../../internal/auth",
  "/internal/auth",
  "/internal/actions",
  "/metrics",
  "/admin/master/console/",
  "/admin/realms/gatehouse/users",
  "/realms/master/protocol/openid-connect/token",
  "/realms/gatehouse/clients-registrations/default",
  "/realms/gatehouse/../master/account",
  "/realms/gatehouse/%2e%2e/master/account",
  "/realms/gatehouse/..;/master/account",
  "/realms/master/../gatehouse/account",
  "/v1/metadata/../graphql",
  "//v1/graphql",
  "/.fingerprint",
])("%s is refused, and reaches no service", async (route) => {
  for (const method of ["GET", "POST"]) {
    expect((await ask(proxy.url, route, { method })).status).toBe(404);
  }
  expect(received).toEqual([]);
});

test.each(["/console", "/admin/", "/health/ready"])("%s is the app's page", async (route) => {
  expect((await ask(proxy.url, route)).text).toBe((await ask(proxy.url, "/")).text);
  expect(received).toEqual([]);
});

test("an upload is passed on while it is still arriving", async () => {
  const upload = begin(proxy.url, "/api/upload", { method: "POST" });
  upload.write(Buffer.alloc(2 * 1024 * 1024));
  await waitFor("the first part", async () => {
    return (received[0]?.request.socket.bytesRead ?? 0) > 1024 * 1024;
  });
  expect((await replyTo(upload.end("The rest"))).text).toBe("actions");
});

test("a GraphQL request can be 1 MB and no more", async () => {
  const post = (size: number) =>
    ask(proxy.url, "/v1/graphql", { method: "POST", body: " ".repeat(size) });
  expect((await post(1024 * 1024)).status).toBe(200);
  const { status, text } = await post(1024 * 1024 + 1);
  expect([status, JSON.parse(text).errors[0].message]).toEqual([
    413,
    expect.stringContaining("1 MB"),
  ]);
});

test("a service that fails gives a plain answer, and no token reaches the log", async () => {
  const { status, text } = await ask(proxy.url, "/api/password-links/hang-up-token", {
    method: "POST",
    headers: { "x-secret": "hang-up-header" },
  });
  expect([status, text]).toEqual([503, "Gatehouse is not ready yet."]);
  expect(received.filter(({ request }) => request.url?.includes("hang-up"))).toHaveLength(1);
  expect(proxy.log()).not.toContain("hang-up");
});

test("plain HTTP is sent to HTTPS", async () => {
  const { status, headers } = await ask(proxy.redirectingUrl, "/home?tab=1");
  expect([status, headers.location]).toEqual([308, `${proxy.url}/home?tab=1`]);
});

test("behind a load balancer, only the address that it added is believed", async () => {
  const behind = await start({ LOAD_BALANCERS: `10.0.1.0/24 ${LOOPBACK}/32` });
  onTestFinished(behind.stop);
  const headers = { "x-forwarded-for": "203.0.113.9, 198.51.100.7" };
  await ask(behind.url, "/api/settings", { headers });
  expect(received.at(-1)?.request.headers["x-forwarded-for"]).toBe("198.51.100.7");
});

test("with no certificate of the operator's, localhost gets one from Caddy's own authority", async () => {
  const automatic = await start({ CERTIFICATE: "automatic" });
  onTestFinished(automatic.stop);
  await waitFor("a certificate", async () => automatic.log().includes("certificate obtained"));
  const root = path.join(automatic.folder, ".local/share/caddy/pki/authorities/local/root.crt");
  const ca = await readFile(root);
  const status = await waitFor("it to be served", async () => {
    const request = https.get(`${automatic.url}/healthz`, { ca, family: 4 });
    const [reply] = await once(request, "response").catch(() => []);
    return reply?.resume().statusCode;
  });
  expect(status).toBe(200);
});
