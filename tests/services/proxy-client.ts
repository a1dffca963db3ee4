import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import http, { type ClientRequest, type IncomingMessage } from "node:http";
import https from "node:https";
import os from "node:os";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { generate } from "selfsigned";
import { type Proxied, startCaddy } from "./caddy.ts";
import { LOOPBACK, freePorts } from "./server-process.ts";

export interface Asking {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
}

const certificate = await generate([{ name: "commonName", value: "localhost" }], {
  keyType: "ec",
  algorithm: "sha256",
  extensions: [{ name: "subjectAltName", altNames: [{ type: 2, value: "localhost" }] }],
});

/** Trusts that certificate and no other. */
export const TLS = { ca: certificate.cert, servername: "localhost" };

/** Unlike `fetch`, this sends the path exactly as it is given. */
export function begin(origin: string, route: string, asking: Asking = {}): ClientRequest {
  const { protocol, port, host } = new URL(origin);
  const headers = { host, ...asking.headers };
  const options = { ...TLS, host: LOOPBACK, port, path: route, method: asking.method, headers };
  return (protocol === "https:" ? https : http).request(options);
}

export async function replyTo(request: ClientRequest) {
  const [reply] = (await once(request, "response")) as [IncomingMessage];
  const bytes = await buffer(reply);
  return { status: reply.statusCode, headers: reply.headers, bytes, text: bytes.toString() };
}

export function ask(origin: string, route: string, asking: Asking = {}) {
  return replyTo(begin(origin, route, asking).end(asking.body));
}

export async function freeOrigin(): Promise<string> {
  return `https://localhost:${(await freePorts("https")).https}`;
}

/** Caddy, with the certificate above as the operator's own. */
export async function startTlsProxy(proxied: Omit<Proxied, "folder">) {
  const folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-proxy-"));
  await writeFile(path.join(folder, "fullchain.pem"), certificate.cert);
  await writeFile(path.join(folder, "privkey.pem"), certificate.private);
  const settings = { CERTIFICATE: "own", ...proxied.settings };
  const caddy = await startCaddy({ ...proxied, folder, settings });
  const stop = () => caddy.stop().then(() => rm(folder, { recursive: true }));
  return { ...caddy, stop, folder, url: proxied.publicUrl };
}

export type TlsProxy = Awaited<ReturnType<typeof startTlsProxy>>;
