import { type Client, type ClientOptions, createClient } from "graphql-ws";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import type { Headers } from "../common/session.ts";
import { ADMIN, type TestServer } from "./server.ts";

/** A graphql-ws client that is closed when the test ends. */
export function connect(
  server: TestServer,
  headers: Headers,
  options?: Partial<ClientOptions>,
): Client {
  const client = createClient({
    url: server.url.replace("http", "ws"),
    webSocketImpl: WebSocket,
    connectionParams: { headers },
    retryAttempts: 0,
    ...options,
  });
  onTestFinished(() => client.dispose());
  return client;
}

/** Subscribes, and returns a function that waits for the next message. */
export function listen(client: Client, query: string): () => Promise<unknown> {
  const messages = client.iterate({ query });
  return async () => (await messages.next()).value as unknown;
}

export function subscribe(
  server: TestServer,
  query: string,
  session: Headers = {},
): () => Promise<unknown> {
  return listen(connect(server, { ...ADMIN, ...session }), query);
}
