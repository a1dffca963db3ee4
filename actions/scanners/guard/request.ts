import http from "node:http";
import https from "node:https";
import { isIP } from "node:net";
import type { ConnectionOptions } from "node:tls";
import { Refusal, formatFileSize } from "#domain/common";
import { canonicalHost } from "./addresses.ts";
import { type Destination, type Guard, permitsPort, resolveHost } from "./guard.ts";

const MOST_REDIRECTS = 5;

export interface RequestOptions {
  method?: string;
  headers?: http.OutgoingHttpHeaders;
  body?: string;
  /** 64 kB unless given. */
  mostBytes?: number;
  /** For the whole exchange: 10 unless given. */
  seconds?: number;
  signal?: AbortSignal;
}

export interface Reply {
  status: number;
  headers: http.IncomingHttpHeaders;
  body: string;
}

export function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === "https:" ? 443 : 80);
}

/** Whether a URL is on a destination's host, and on a port that may be touched there. */
export function isAt(destination: Destination, url: URL): boolean {
  const isWeb = url.protocol === "http:" || url.protocol === "https:";
  const isSameHost = canonicalHost(url.hostname) === destination.host;
  return isWeb && isSameHost && permitsPort(destination, portOf(url));
}

/** Accepts any certificate and old protocols: a host with poor TLS is just what needs scanning. */
export function anyTlsWith(host: string): ConnectionOptions {
  return {
    servername: isIP(host) ? "" : host,
    rejectUnauthorized: false,
    minVersion: "TLSv1",
    ciphers: "DEFAULT:@SECLEVEL=0",
  };
}

/** Begins a request to the pinned address. */
export function openRequest(
  { host, address }: Destination,
  url: URL,
  options: Pick<http.RequestOptions, "method" | "signal" | "agent"> &
    Pick<RequestOptions, "headers">,
): http.ClientRequest {
  return (url.protocol === "https:" ? https : http).request({
    agent: false,
    ...options,
    host: address,
    port: portOf(url),
    path: url.pathname + url.search,
    headers: { "user-agent": "Gatehouse", ...options.headers, host: url.host },
    ...anyTlsWith(host),
  });
}

async function readReply(response: http.IncomingMessage, mostBytes: number): Promise<Reply> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > mostBytes) throw new Refusal(`The reply was over ${formatFileSize(mostBytes)}.`);
    chunks.push(chunk);
  }
  const { statusCode: status = 0, headers } = response;
  return { status, headers, body: Buffer.concat(chunks).toString() };
}

/** One exchange with a destination, following no redirect. Any failure is a `Refusal`. */
export async function requestAt(
  destination: Destination,
  url: URL,
  { body, mostBytes = 64 * 1024, seconds = 10, ...options }: RequestOptions = {},
): Promise<Reply> {
  if (!isAt(destination, url)) throw new Refusal(`${url.origin} is not the site being checked.`);
  const request = openRequest(destination, url, options);
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    request.destroy();
  }, seconds * 1000);
  try {
    const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
      request.on("response", resolve).on("error", reject).end(body);
    });
    return await readReply(response, mostBytes);
  } catch (error) {
    options.signal?.throwIfAborted();
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `${url.origin} ${isLate ? "did not answer in time" : "could not be reached"}.`,
    );
  } finally {
    clearTimeout(timer);
  }
}

export function redirectOf({ status, headers: { location } }: Reply, from: URL): URL | undefined {
  const isRedirect = status >= 300 && status < 400;
  if (!isRedirect || !location || !URL.canParse(location, from.href)) return undefined;
  return new URL(location, from);
}

/** Fetches a user's URL through the guard. A redirect that leaves the host is given, not followed. */
export async function guardedGet(
  guard: Guard,
  address: string | URL,
  { seconds = 10, ...options }: Omit<RequestOptions, "method" | "body"> = {},
): Promise<Reply> {
  let url = new URL(address);
  const destination = await resolveHost(guard, url.hostname, portOf(url));
  const giveUpAt = Date.now() + seconds * 1000;
  for (let redirects = 0; ; redirects += 1) {
    const secondsLeft = (giveUpAt - Date.now()) / 1000;
    const reply = await requestAt(destination, url, { ...options, seconds: secondsLeft });
    const next = redirectOf(reply, url);
    if (!next || !isAt(destination, next) || redirects === MOST_REDIRECTS) return reply;
    url = next;
  }
}
