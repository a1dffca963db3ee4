import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { randomToken } from "#actions/common";
import { openRequest, portOf } from "../guard/request.ts";
import { selfSigned } from "../self-signed.ts";
import { type Site, credentialsOf, isSignedIn } from "./site.ts";

const SIGN_OUT = /(log|sign)[-_]?(out|off)/i;

/** A few of Wapiti's payloads load a script from here, which a site could store and serve. */
const THIRD_PARTY = "wapiti3.ovh";

/** With these a site is turning the scanner away, which says nothing about the page. */
const TURNED_AWAY = [429, 502, 503, 504];

export interface Proxy {
  address: string;
  /** The same with the password, without which it serves nobody. */
  privateAddress: string;
  /** The paths that gave a page. */
  answered: Set<string>;
  /** The paths on which any request went unanswered. */
  failed: Set<string>;
  close(): void;
}

/** A form can rightly redirect or complain. A page that does so has not been seen. */
function isAnswer(method: string | undefined, status: number): boolean {
  return status < 300 || (method === "POST" && status < 500 && status !== 401 && status !== 403);
}

function isWithheld(site: Site, method: string | undefined, url: URL, body: Buffer): boolean {
  if (url.origin !== site.url.origin) return true;
  if (url.href.includes(THIRD_PARTY) || body.includes(THIRD_PARTY)) return true;
  if (method !== "GET" && url.pathname === site.signInPath) return true;
  return isSignedIn(site) && SIGN_OUT.test(url.pathname + url.search);
}

/**
 * The web scanner's only way out. It reaches the site's pinned address and port and nothing else,
 * and adds the login on the way, so that the scanner never holds it.
 */
export async function startProxy(site: Site): Promise<Proxy> {
  const isSecure = site.url.protocol === "https:";
  const agent = new (isSecure ? https : http).Agent();
  const [answered, failed] = [new Set<string>(), new Set<string>()];

  async function forward(
    request: http.IncomingMessage,
    response: http.ServerResponse,
  ): Promise<void> {
    const { method, url: asked = "" } = request;
    const url = new URL(asked.startsWith("/") ? site.url.origin + asked : asked);
    const body = await buffer(request);
    if (isWithheld(site, method, url, body)) return void response.writeHead(403).end();

    const headers = { ...request.headers, ...credentialsOf(site, request.headers.cookie) };
    delete headers["proxy-authorization"];
    const upstream = openRequest(site.destination, url, { method, headers, agent });
    response.on("close", () => upstream.destroy());
    try {
      const reply = await new Promise<http.IncomingMessage>((resolve, reject) => {
        upstream.on("response", resolve).on("error", reject).end(body);
      });
      const { statusCode: status = 502 } = reply;
      if (isAnswer(method, status)) answered.add(url.pathname);
      if (TURNED_AWAY.includes(status)) failed.add(url.pathname);
      await pipeline(reply, response.writeHead(status, reply.rawHeaders));
    } catch (error) {
      failed.add(url.pathname);
      throw error;
    }
  }

  const serve: http.RequestListener = (request, response) => {
    forward(request, response).catch(() => response.destroy());
  };
  const login = `scanner:${randomToken()}`;
  const isScanner = ({ headers }: http.IncomingMessage): boolean =>
    headers["proxy-authorization"] === `Basic ${btoa(login)}`;

  const server = http.createServer((request, response) => {
    if (isScanner(request)) serve(request, response);
    else response.writeHead(407).end();
  });
  // TLS ends here, or the login could not be added.
  const tunnel = isSecure && https.createServer(await selfSigned(1), serve);
  server.on("connect", (request: http.IncomingMessage, socket: Duplex) => {
    socket.on("error", () => socket.destroy());
    const isSite = request.url === `${site.url.hostname}:${portOf(site.url)}`;
    if (!tunnel || !isSite || !isScanner(request))
      return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    return tunnel.emit("connection", socket);
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    address: `http://127.0.0.1:${port}/`,
    privateAddress: `http://${login}@127.0.0.1:${port}/`,
    answered,
    failed,
    close() {
      server.close().closeAllConnections();
      agent.destroy();
    },
  };
}
