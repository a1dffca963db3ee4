import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { parseNetwork } from "../guard/addresses.ts";
import type { Guard } from "../guard/guard.ts";
import { guardedGet } from "../guard/request.ts";
import { startProxy } from "./proxy.ts";

async function serve(
  listener: http.RequestListener = (_request, response) => response.end("Hello"),
) {
  const heard: http.IncomingMessage[] = [];
  const server = http.createServer(listener).on("request", (request) => heard.push(request));
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { port, heard, origin: `http://127.0.0.1:${port}` };
}

async function askThrough(proxy: string, path: string, options: http.RequestOptions = {}) {
  const { port, username, password } = new URL(proxy);
  const headers = {
    ...options.headers,
    "proxy-authorization": `Basic ${btoa(`${username}:${password}`)}`,
  };
  const request = http.request({ ...options, host: "127.0.0.1", port, path, headers }).end();
  const [response] = await once(request, options.method === "CONNECT" ? "connect" : "response");
  request.destroy();
  return (response as http.IncomingMessage).statusCode;
}

test("the proxy signs in the scanner's requests to the pinned site, and passes on nothing else", async () => {
  const [site, other] = [await serve(), await serve()];
  // The name is never looked up.
  const origin = `http://shop.invalid:${site.port}`;
  const proxy = await startProxy({
    url: new URL(origin),
    destination: { host: "shop.invalid", address: "127.0.0.1" },
    cookies: new Map([
      ["session", "old"],
      ["id", "7"],
    ]),
    signInPath: "/in",
  });
  onTestFinished(() => proxy.close());
  const ask = (path: string, options?: http.RequestOptions) =>
    askThrough(proxy.privateAddress, path, options);

  expect(await ask(`${origin}/page`, { headers: { cookie: "session=new" } })).toBe(200);
  expect(await ask(`${other.origin}/`)).toBe(403);
  expect(await ask(`http://shop.invalid:${other.port}/`)).toBe(403);
  expect(await ask(`127.0.0.1:${other.port}`, { method: "CONNECT" })).toBe(403);
  expect(await ask(`${origin}/account/log-out`)).toBe(403);
  expect(await ask(`${origin}/in`, { method: "POST" })).toBe(403);
  expect(await ask(`${origin}/?q=wapiti3.ovh`)).toBe(403);
  expect(await askThrough(proxy.address, `${origin}/page`)).toBe(407);

  expect(other.heard).toEqual([]);
  expect(
    site.heard.map(({ headers }) => [headers.host, headers.cookie, headers["proxy-authorization"]]),
  ).toEqual([[`shop.invalid:${site.port}`, "session=new; id=7", undefined]]);
  expect([...proxy.answered]).toEqual(["/page"]);
});

test("a guarded request keeps to its host and allowed port, and to its limits", async () => {
  const other = await serve();
  const site = await serve(({ url }, response) => {
    const location = { "/here": "/page", "/away": other.origin }[url ?? ""];
    if (location) response.writeHead(302, { location }).end();
    else if (url !== "/slow") response.end("x".repeat(100));
  });
  const unused = () => Promise.reject(new Error("No name is looked up"));
  const guard: Guard = {
    isClosed: true,
    allowances: [{ network: parseNetwork("127.0.0.1")!, ports: [[site.port, site.port]] }],
    resolver: { addresses: unused, texts: unused },
  };
  expect((await guardedGet(guard, `${site.origin}/here`)).body).toHaveLength(100);
  expect((await guardedGet(guard, `${site.origin}/away`)).status).toBe(302);
  await expect(guardedGet(guard, other.origin)).rejects.toThrow("not allowed port");
  await expect(guardedGet(guard, site.origin, { mostBytes: 99 })).rejects.toThrow("over 99 Bytes");
  await expect(guardedGet(guard, `${site.origin}/slow`, { seconds: 0.02 })).rejects.toThrow(
    "in time",
  );
  expect(other.heard).toEqual([]);
});
