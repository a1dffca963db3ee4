import { createClient } from "graphql-ws";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { SECURITY_HEADERS } from "../../cli/web/content-security-policy.ts";
import { sql } from "../support/database.ts";
import { startEmptyInstallation } from "../support/empty-installation.ts";
import { endedScan, scanningProject } from "../support/findings.ts";
import { NESSUS_END, NESSUS_START, nessusHost } from "../support/nessus.ts";
import type { TemporaryProduct } from "../support/product-process.ts";
import { type Tenant, createTenant } from "../support/tenants.ts";
import {
  TLS,
  type TlsProxy,
  ask,
  begin,
  freeOrigin,
  replyTo,
  startTlsProxy,
} from "./proxy-client.ts";

// Named in the policy, and never fetched: no browser runs here.
const SCRIPTS = { ANALYTICS_SCRIPT_URL: "https://stats.test:8443/a.js?site=1" };
const COMPARED = [...SECURITY_HEADERS.keys(), "cache-control"];

let product: TemporaryProduct;
let proxy: TlsProxy;
let tenant: Tenant;

beforeAll(async () => {
  const publicUrl = await freeOrigin();
  const { port } = new URL(await freeOrigin());
  product = await startEmptyInstallation({ ...SCRIPTS, PUBLIC_URL: publicUrl, PORT: port });
  product.url = process.env.GATEHOUSE_TEST_URL = `http://127.0.0.1:${port}`;
  const services = { hasura: product.url, actions: product.url, keycloak: product.url };
  proxy = await startTlsProxy({ publicUrl, services, settings: SCRIPTS });
  tenant = await createTenant();
});

afterAll(() => Promise.all([proxy?.stop(), product?.remove()]));

async function mainScript(): Promise<string> {
  const { text } = await ask(proxy.url, "/");
  return /\/assets\/[^"]+\.js/.exec(text)?.[0] ?? "none";
}

async function expectSameAsDirect(route: string) {
  const [proxied, direct] = await Promise.all([ask(proxy.url, route), ask(product.url, route)]);
  const view = ({ status, text, headers }: typeof direct) => ({
    status,
    text,
    headers: COMPARED.map((name) => [name, headers[name]]),
  });
  expect(view(proxied)).toEqual(view(direct));
  expect(proxied.status).toBe(200);
  expect(proxied.headers).not.toHaveProperty("server");
}

test.each([
  "/",
  "/admin/threats/1?tab=assets",
  "/silent-check-sso.html",
  "/favicon.svg",
  "/api/settings",
  "/healthz",
])("%s has the body and the headers that the embedded server gives it", expectSameAsDirect);

test("so has a script, which also comes compressed", async () => {
  const route = await mainScript();
  await expectSameAsDirect(route);
  const { headers } = await ask(proxy.url, route, { headers: { "accept-encoding": "br" } });
  expect(headers["content-encoding"]).toBe("br");
});

test("a missing script is not answered with the page, nor cached", async () => {
  const { status, headers } = await ask(proxy.url, "/assets/gone.js");
  expect([status, headers["cache-control"]]).toEqual([404, undefined]);
  expect(headers["x-content-type-options"]).toBe("nosniff");
});

test("the realm's addresses are the public ones", async () => {
  const { text } = await ask(proxy.url, "/realms/gatehouse/.well-known/openid-configuration");
  expect(JSON.parse(text).issuer).toBe(`${proxy.url}/realms/gatehouse`);
});

function graphql(query: string, extra: Record<string, string> = {}) {
  const headers = { ...tenant.customer.api.headers, "content-type": "application/json", ...extra };
  const body = JSON.stringify({ query });
  return ask(proxy.url, "/v1/graphql", { method: "POST", headers, body });
}

test("GraphQL answers in the user's role, whatever admin secret comes with it", async () => {
  const { text } = await graphql("{ session { userId } }", { "x-hasura-admin-secret": "a-guess" });
  expect(JSON.parse(text)).toEqual({ data: { session: { userId: tenant.customer.id } } });
});

test("a subscription hears of a change", async () => {
  class TrustingSocket extends WebSocket {
    constructor(url: string, protocol: string) {
      super(url, protocol, { ca: TLS.ca, origin: proxy.url });
    }
  }
  const client = createClient({
    url: `${proxy.url.replace("http", "ws")}/v1/graphql`,
    webSocketImpl: TrustingSocket,
    connectionParams: { headers: tenant.customer.api.headers },
    retryAttempts: 0,
  });
  onTestFinished(() => client.dispose());
  const { id, name } = tenant.client;
  const messages = client.iterate({
    query: `subscription { organisation_by_pk(id: "${id}") { name } }`,
  });
  const nextName = async () => (await messages.next()).value.data.organisation_by_pk.name;
  expect(await nextName()).toBe(name);
  await sql("update organisation set name = 'Renamed' where id = $1", [id]);
  expect(await nextName()).toBe("Renamed");
});

test("a scan report of several megabytes is imported from a stream", async () => {
  const projectId = await scanningProject(tenant);
  const upload = begin(proxy.url, `/api/projects/${projectId}/scan-reports?name=Scan.nessus`, {
    method: "POST",
    headers: { ...tenant.partnerAdmin.api.headers, "content-type": "application/octet-stream" },
  });
  const more = `<plugin_output>${"Banner. ".repeat(12_000)}</plugin_output>`;
  upload.write(NESSUS_START);
  for (let host = 1; host <= 30; host += 1) {
    upload.write(nessusHost(`192.0.2.${host}`, new Date(), [{ plugin: 1, more }]));
  }
  const { text } = await replyTo(upload.end(NESSUS_END));
  await endedScan(JSON.parse(text).scanId);
  const where = { project_id: { _eq: projectId } };
  expect(await tenant.customer.api.rows("finding", where)).toHaveLength(30);
});
