import http from "node:http";
import https from "node:https";
import { isIP } from "node:net";
import { type Destination, portOf } from "#actions/scanners";

/** Qualys sends comments to keep a slow reply alive, so this much silence is a fault. */
const SILENCE_MS = 5 * 60_000;

export interface Server {
  url: URL;
  /** Where the address guard found it. The name is never looked up again. */
  destination: Destination;
  username: string;
  password: string;
}

export interface Call {
  path: string;
  /** A form, or XML. */
  body: URLSearchParams | string;
}

/** One POST. It checks the certificate, and follows no redirect. */
export function post(
  { url, destination, username, password }: Server,
  { path, body }: Call,
  signal: AbortSignal,
): Promise<http.IncomingMessage> {
  const request = (url.protocol === "https:" ? https : http).request({
    method: "POST",
    host: destination.address,
    port: portOf(url),
    servername: isIP(destination.host) ? "" : destination.host,
    path,
    auth: `${username}:${password}`,
    headers: {
      host: url.host,
      "x-requested-with": "Gatehouse",
      "content-type": typeof body === "string" ? "text/xml" : "application/x-www-form-urlencoded",
    },
    agent: false,
    timeout: SILENCE_MS,
    signal,
  });
  request.on("timeout", () => request.destroy());
  return new Promise((resolve, reject) => {
    request.on("response", resolve).on("error", reject).end(body.toString());
  });
}
