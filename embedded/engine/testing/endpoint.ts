import type { IncomingHttpHeaders } from "node:http";
import Fastify from "fastify";
import { afterAll, beforeAll, beforeEach } from "vitest";

interface Call {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: unknown;
  clientPort?: number;
}

export interface FakeEndpoint {
  url: string;
  calls: Call[];
  reply: { status?: number; body: unknown; headers?: Record<string, string> };
}

/** Stands in for an auth hook or an action handler: notes each call, and answers with `reply`. */
export function useEndpoint(): FakeEndpoint {
  const endpoint: FakeEndpoint = { url: "", calls: [], reply: { body: {} } };
  const app = Fastify();
  app.all("/*", ({ method, url, headers, body, socket }, reply) => {
    endpoint.calls.push({ method, url, headers, body, clientPort: socket.remotePort });
    const { status = 200, body: answer, headers: extra = {} } = endpoint.reply;
    const text = typeof answer === "string" ? answer : JSON.stringify(answer);
    return reply.code(status).headers(extra).send(text);
  });
  beforeAll(async () => {
    endpoint.url = await app.listen({ host: "127.0.0.1", port: 0 });
  });
  beforeEach(() => {
    endpoint.calls = [];
  });
  afterAll(() => app.close());
  return endpoint;
}
