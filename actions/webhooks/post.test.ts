import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { selfSigned } from "#actions/scanners";
import { type Posting, post } from "./post.ts";

const ADDRESS = "127.0.0.1";
const accept: http.RequestListener = (_, response) => void response.writeHead(204).end();

async function postTo(server: net.Server, origin: string, more: Partial<Posting> = {}) {
  server.on("connection", (socket: net.Socket) => socket.on("error", () => socket.destroy()));
  await once(server.listen(0, ADDRESS), "listening");
  onTestFinished(() => void server.close());
  const url = new URL(`${origin}:${(server.address() as net.AddressInfo).port}/hooks?a=1`);
  return post({ host: url.hostname, address: ADDRESS }, url, { headers: {}, body: "{}", ...more });
}

const plainly = (listener: http.RequestListener, more?: Partial<Posting>) =>
  postTo(http.createServer(listener), `http://${ADDRESS}`, more);

test("it connects to the checked address, and names the host only in the request", async () => {
  let seen = "";
  const server = http.createServer((request, response) => {
    seen = `${request.method} ${request.headers.host}${request.url}`;
    response.end();
  });
  expect(await postTo(server, "http://desk.example.test")).toEqual({ status: 200 });
  expect(seen).toMatch(/^POST desk\.example\.test:\d+\/hooks\?a=1$/);
});

test("a trusted certificate for the right name is accepted", async () => {
  const pair = await selfSigned(30);
  const outcome = await postTo(https.createServer(pair, accept), "https://localhost", {
    ca: pair.cert,
  });
  expect(outcome).toEqual({ status: 204 });
});

test.each([
  ["not from a trusted authority", 30, "localhost", false],
  ["has expired", -2, "localhost", true],
  ["for another name", 30, "desk.example.test", true],
])("nothing is sent when the certificate: %s", async (problem, days, host, isTrusted) => {
  const pair = await selfSigned(days);
  let requests = 0;
  const server = https.createServer(pair, accept).on("request", () => (requests += 1));
  const outcome = await postTo(server, `https://${host}`, isTrusted ? { ca: pair.cert } : {});
  expect(outcome.problem).toContain(problem);
  expect(requests).toBe(0);
});

test("a redirect is not followed", async () => {
  let requests = 0;
  const outcome = await plainly((_, response) => {
    requests += 1;
    response.writeHead(307, { location: "/elsewhere" }).end();
  });
  expect([outcome.status, requests]).toEqual([307, 1]);
});

test("a receiver that hangs is given up on", async () => {
  const { problem } = await plainly(() => undefined, { seconds: 0.05 });
  expect(problem).toContain("did not answer within");
});

test("a body that never ends is not waited for", async () => {
  expect(await plainly((_, response) => void response.write("x"))).toEqual({ status: 200 });
});

test.each([
  ["over 16 kB", `HTTP/1.1 200 OK\r\nx: ${"x".repeat(20_000)}\r\n\r\n`],
  ["not HTTP", "Hello there\r\n"],
  ["hung up", "HTTP/1.1 101 Switching\r\nconnection: upgrade\r\nupgrade: other\r\n\r\n"],
  ["hung up", ""],
])("a broken reply is told in our own words: %s", async (problem, reply) => {
  const server = net.createServer((socket) => socket.once("data", () => socket.end(reply)));
  expect((await postTo(server, `http://${ADDRESS}`)).problem).toContain(problem);
});

test("stopping abandons an attempt, and is not the receiver's failure", async () => {
  const stopper = new AbortController();
  await expect(plainly(() => stopper.abort(), { signal: stopper.signal })).rejects.toThrow("abort");
});
