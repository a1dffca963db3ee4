import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { scanSite, selfSigned } from "#actions/scanners";
import { signIn } from "./sign-in.ts";

test("a basic login reaches an HTTPS site at its pinned address, on every request", async () => {
  const logins = new Set<string | undefined>();
  const server = createServer(await selfSigned(1), ({ headers, url }, response) => {
    logins.add(headers.authorization);
    if (url === "/") response.writeHead(302, { location: "/home" }).end();
    else
      response
        .writeHead(url === "/home" ? 200 : 404, { "content-type": "text/html" })
        .end("<p>Hello</p>");
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = new URL(`https://localhost:${(server.address() as AddressInfo).port}/`);
  const site = {
    url,
    destination: { host: "localhost", address: "127.0.0.1" },
    cookies: new Map(),
  };
  const { signal } = new AbortController();
  const record = vi.fn();

  const signedIn = await signIn(site, { type: "basic", username: "dana", password: "ö%:" }, signal);
  await scanSite(signedIn, [], { signal, record, progress: vi.fn(), note: vi.fn() });
  expect([...logins]).toEqual(["Basic ZGFuYTrDtiU6"]);
  expect(record.mock.lastCall?.[0].coverage).toMatchObject([
    { asset: `${url.href} /home`, isSignedIn: true },
    { asset: `${url.href} /`, exceptChecks: expect.arrayContaining(["SQL Injection"]) },
  ]);
});
