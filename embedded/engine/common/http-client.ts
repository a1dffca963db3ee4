import http from "node:http";
import https from "node:https";
import type { Headers } from "./session.ts";

export interface HttpCall {
  url: string;
  headers: Headers;
  /** Sent as JSON in a POST; without it the call is a GET. */
  body?: string;
  timeoutMs: number;
  /** Whether the call may be repeated when a kept-alive connection turns out to be closed. */
  isRepeatable: boolean;
}

export interface HttpReply {
  status: number;
  body: string;
  cookies: string[];
}

/** These describe the client's own request, so Hasura passes them to neither hook nor action. */
const UNFORWARDED_HEADERS = new Set([
  "accept",
  "accept-datetime",
  "accept-encoding",
  "accept-language",
  "cache-control",
  "connection",
  "content-length",
  "content-md5",
  "content-type",
  "dnt",
  "expect",
  "host",
  "keep-alive",
  "origin",
  "referer",
  "transfer-encoding",
  "upgrade",
  "user-agent",
]);

export function forwardableHeaders(headers: Headers): Headers {
  const entries = Object.entries(headers).filter(
    ([name]) => !UNFORWARDED_HEADERS.has(name) && !name.startsWith("sec-websocket-"),
  );
  return Object.fromEntries(entries);
}

/** With a timeout set, Node also drops an idle connection before the server's announced limit. */
const AGENT_OPTIONS = { keepAlive: true, timeout: 30_000 };

/** Calls the auth hook and action handlers over kept-alive connections. */
export class HttpClient {
  private readonly plainAgent = new http.Agent(AGENT_OPTIONS);
  private readonly secureAgent = new https.Agent(AGENT_OPTIONS);

  send(call: HttpCall): Promise<HttpReply> {
    return new Promise((resolve, reject) => {
      const request = this.open(call);
      const timer = setTimeout(() => {
        request.destroy(new Error(`No reply within ${call.timeoutMs} ms.`));
      }, call.timeoutMs);
      request.on("close", () => clearTimeout(timer));
      request.on("error", (error: NodeJS.ErrnoException) => {
        const wasStale = request.reusedSocket && error.code === "ECONNRESET";
        if (wasStale && call.isRepeatable) resolve(this.send(call));
        else reject(error);
      });
      request.on("response", (response) => {
        let body = "";
        response.setEncoding("utf8");
        response.on("data", (chunk: string) => (body += chunk));
        response.on("error", reject);
        response.on("end", () => {
          const cookies = response.headers["set-cookie"] ?? [];
          resolve({ status: response.statusCode ?? 0, body, cookies });
        });
      });
      request.end(call.body);
    });
  }

  close(): void {
    this.plainAgent.destroy();
    this.secureAgent.destroy();
  }

  private open({ url, headers, body }: HttpCall): http.ClientRequest {
    const options =
      body === undefined
        ? { method: "GET", headers }
        : { method: "POST", headers: { ...headers, "content-type": "application/json" } };
    return url.startsWith("https:")
      ? https.request(url, { ...options, agent: this.secureAgent })
      : http.request(url, { ...options, agent: this.plainAgent });
  }
}
