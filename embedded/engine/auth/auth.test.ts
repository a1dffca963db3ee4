import { once } from "node:events";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { useDatabase } from "../testing/database.ts";
import { useEndpoint } from "../testing/endpoint.ts";
import { NORTH, SOUTH } from "../testing/fixture.ts";
import { ADMIN, refused, startServer, type TestServer } from "../testing/server.ts";
import { connect, listen } from "../testing/sockets.ts";

const ORIGIN = "https://app.test";
const REQUEST = { query: "{ user { name } }" };
const NIA = { data: { user: [{ name: "Nia" }] } };
const GRANT = { "X-Hasura-Role": "member", "X-Hasura-Team-Id": NORTH };

const database = useDatabase();
const hook = useEndpoint();
let server: TestServer;
beforeAll(async () => {
  const authHook = { url: hook.url, mode: "POST" } as const;
  server = await startServer(database.url, { authHook, allowedOrigins: [ORIGIN] });
});
beforeEach(() => {
  hook.reply = { body: GRANT };
});
afterAll(() => server.stop());

const send = async (headers: Record<string, string>, to = server) =>
  (await to.post(JSON.stringify(REQUEST), headers)).json();

describe("over HTTP", () => {
  test("POST mode sends the headers and the request, and only the hook's answer counts", async () => {
    const headers = {
      authorization: "Bearer t",
      "x-hasura-role": "admin",
      "x-hasura-team-id": SOUTH,
    };
    expect(await send(headers)).toEqual(NIA);
    expect(hook.calls).toMatchObject([{ method: "POST", body: { headers, request: REQUEST } }]);
  });

  test("GET mode forwards the client's headers, less those about its own request", async () => {
    const other = await startServer(database.url, { authHook: { url: hook.url, mode: "GET" } });
    onTestFinished(() => other.stop());
    expect(await send({ cookie: "a=1", origin: ORIGIN }, other)).toEqual(NIA);
    expect(hook.calls).toMatchObject([{ method: "GET", headers: { cookie: "a=1" } }]);
    expect(hook.calls[0]?.headers).not.toHaveProperty("origin");
  });

  test.each([
    ["denies", 401, {}, "access-denied"],
    ["fails", 500, GRANT, "unexpected"],
    ["gives no role", 200, {}, "unexpected"],
    ["gives a number", 200, { ...GRANT, "X-Hasura-User-Id": 1 }, "unexpected"],
  ])("refuses when the hook %s", async (_what, status, body, code) => {
    hook.reply = { status, body };
    expect(await send({})).toEqual(refused(code, expect.any(String)));
  });

  test("the admin secret, right or wrong, skips the hook", async () => {
    expect(await send(ADMIN)).toMatchObject({ data: { user: { length: 2 } } });
    const wrong = await send({ "x-hasura-admin-secret": "guess" });
    expect(wrong).toEqual(refused("access-denied", expect.any(String)));
    expect(hook.calls).toEqual([]);
  });

  test("without a hook, the admin secret is required", async () => {
    const other = await startServer(database.url);
    onTestFinished(() => other.stop());
    expect(await send({}, other)).toEqual(refused("access-denied", expect.any(String)));
  });

  test.each([
    [ORIGIN, ORIGIN],
    ["https://other.test", null],
  ])("a preflight from %s is allowed for %s", async (origin, allowed) => {
    const response = await fetch(server.url, { method: "OPTIONS", headers: { origin } });
    expect(response.headers.get("access-control-allow-origin")).toBe(allowed);
  });
});

describe("over a socket", () => {
  const SUBSCRIPTION = "subscription { user { name } }";
  const open = (path = "/v1/graphql", origin = ORIGIN) =>
    new WebSocket(new URL(path, server.url), "graphql-transport-ws", { origin });

  test("the headers in connection_init reach the hook", async () => {
    expect(await listen(connect(server, { Authorization: "Bearer t" }), SUBSCRIPTION)()).toEqual(
      NIA,
    );
    expect(hook.calls).toMatchObject([{ body: { headers: { authorization: "Bearer t" } } }]);
  });

  test("a refusal closes with 4403", async () => {
    hook.reply = { status: 401, body: {} };
    await expect(listen(connect(server, {}), SUBSCRIPTION)()).rejects.toMatchObject({ code: 4403 });
  });

  test.each([
    ["Cache-Control", () => "max-age=1"],
    ["Expires", () => new Date(Date.now() + 1500).toUTCString()],
  ])("%s ends the socket, and the client comes back with its new rights", async (key, value) => {
    hook.reply = { body: { ...GRANT, [key]: value() } };
    const connected = () => {
      hook.reply = { body: { ...GRANT, "X-Hasura-Team-Id": SOUTH } };
    };
    const next = listen(connect(server, {}, { on: { connected } }), SUBSCRIPTION);
    await expect.poll(next, { timeout: 20_000 }).toEqual({ data: { user: [{ name: "Sam" }] } });
  });

  test.each([
    [JSON.stringify({ type: "subscribe", id: "1", payload: { query: SUBSCRIPTION } }), 4401],
    ["not JSON", 4400],
    [" ".repeat(1024 * 1024 + 1), 1009],
  ])("bad first message %# closes the socket", async (message, code) => {
    const socket = open();
    await once(socket, "open");
    socket.send(message);
    expect((await once(socket, "close"))[0]).toBe(code);
  });

  test("refuses an origin that is not allowed", async () => {
    await expect(once(open(undefined, "https://other.test"), "open")).rejects.toThrow("400");
  });

  test("leaves an upgrade on another path to its own listener", async () => {
    await expect(once(open("/other"), "open")).rejects.toThrow("404");
    server.app.server.on("upgrade", ({ url }, socket) => {
      if (url === "/other") socket.end("HTTP/1.1 418 Teapot\r\n\r\n");
    });
    await expect(once(open("/other"), "open")).rejects.toThrow("418");
  });
});
