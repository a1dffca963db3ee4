import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, expect, test } from "vitest";
import { type Guard, parseNetwork } from "#actions/scanners";
import type { Target } from "#domain/scan-targets";
import { proofProblem } from "./find-proof.ts";
import { guardRefusal } from "./guard-refusal.ts";

const PROOF = "scan-verification=the-token";
const withToken = (target: Target) => ({ ...target, ownership_token: "the-token" });
const DOMAIN = withToken({ kind: "domain", value: "shop.example" });

function guardWith(texts: Guard["resolver"]["texts"], more: Partial<Guard> = {}): Guard {
  const resolver = { texts, addresses: () => Promise.resolve([]) };
  return { isClosed: false, allowances: [], resolver, ...more };
}

const holding = (...records: string[]) =>
  guardWith(async (name) => (name === "_scan-verification.shop.example" ? records : []));

test("a TXT record proves a domain, and a site on it", async () => {
  const site = withToken({ kind: "url", value: "https://shop.example:8443/app" });
  expect(await proofProblem(holding("v=spf1", PROOF), DOMAIN, "dns")).toBeUndefined();
  expect(await proofProblem(holding(`"${PROOF}"`), site, "dns")).toBeUndefined();
});

test.each([
  [holding(), "has no TXT record"],
  [holding(`${PROOF}-of-another`), "none with this target's value"],
  [guardWith(() => Promise.reject(new Error("SERVFAIL"))), "could not be looked up"],
  [{ ...holding(PROOF), isClosed: true }, "did not look up"],
])("a failed DNS check says why (%#)", async (guard, problem) => {
  expect(await proofProblem(guard, DOMAIN, "dns")).toContain(problem);
});

test("no record proves an address, and no file proves a range", async () => {
  const address = withToken({ kind: "address", value: "192.0.2.1" });
  const range = withToken({ kind: "range", value: "192.0.2.0/28" });
  expect(await proofProblem(holding(PROOF), address, "dns")).toContain("cannot prove");
  expect(await proofProblem(holding(PROOF), range, "file")).toContain("cannot prove");
});

let reply = { status: 200, body: "" };
const server = createServer(({ url }, response) => {
  const status = url === "/.well-known/scan-verification.txt" ? reply.status : 500;
  response.writeHead(status, { location: "https://other.example/" }).end(reply.body);
}).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => void server.close());
const { port } = server.address() as AddressInfo;
const SITE = withToken({ kind: "url", value: `http://127.0.0.1:${port}/app/` });
const ours = guardWith(holding().resolver.texts, {
  isClosed: true,
  allowances: [{ network: parseNetwork("127.0.0.1")!, ports: [[port, port]] }],
});

test("a line of the file proves a site, however an editor saved it", async () => {
  reply = { status: 200, body: `\ufeff${PROOF} \r\nscan-verification=another\r\n` };
  expect(await proofProblem(ours, SITE, "file")).toBeUndefined();
});

test.each([
  [404, PROOF, "status 404"],
  [302, PROOF, "redirects elsewhere"],
  [200, `<p>Someone wrote ${PROOF}</p>`, "no line of it"],
  [200, `${PROOF}\n${" ".repeat(70_000)}`, "over 64 KB"],
])("a failed file check says why (%#)", async (status, body, problem) => {
  reply = { status, body };
  expect(await proofProblem(ours, SITE, "file")).toContain(problem);
});

test("the guard is asked about every address of a range, and about a site's port", () => {
  const allowances = [{ network: parseNetwork("192.0.2.0/30")!, ports: [[443, 443]] }];
  const guard = { ...holding(), allowances } as Guard;
  const refusal = (kind: Target["kind"], value: string) => guardRefusal(guard, { kind, value });
  expect(refusal("range", "192.0.2.1-192.0.2.3")).toBeUndefined();
  expect(refusal("range", "192.0.2.1-192.0.2.4")).toContain("192.0.2.4 is a reserved address");
  expect(refusal("url", "https://192.0.2.1/")).toBeUndefined();
  expect(refusal("url", "http://192.0.2.1/")).toContain("port 80");
  expect(refusal("domain", "shop.example")).toBeUndefined();
});
