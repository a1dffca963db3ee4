// The two ways of keeping a subscriber up to date. Each returns how to stop.
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "graphql-ws";
import type pg from "pg";
import WebSocket from "ws";
import type { RootStatement } from "#embedded/engine";
import { product } from "../../../tests/support/product.ts";
import { runBare } from "../page-reads.ts";
import type { Subscriber } from "./subscriber.ts";

export type Stop = () => Promise<void>;

export const REFETCH_MS = 1000;

/** A socket of its own, which reconnects at once when it expires, as a page's does. */
export function overSocket(subscriber: Subscriber, onConnect: () => void): Stop {
  const { read, person, variables } = subscriber.subscription;
  const client = createClient({
    url: `ws://127.0.0.1:${new URL(product().url).port}/v1/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { headers: { authorization: `Bearer ${person.token}` } },
    retryWait: () => Promise.resolve(),
    on: { connected: onConnect },
  });
  const unsubscribe = client.subscribe(
    { query: read.text, variables },
    {
      next: (result) => subscriber.receive(JSON.stringify(result)),
      error: (error) => subscriber.fail(`broke: ${JSON.stringify(error)}`),
      complete: () => undefined,
    },
  );
  return async () => {
    unsubscribe();
    await client.dispose();
  };
}

/** The baseline. It is spared auth and sockets: the SQL goes straight to Postgres, once a second. */
export function byRefetching(
  subscriber: Subscriber,
  database: pg.Pool,
  statements: RootStatement[],
): Stop {
  const stopping = new AbortController();
  const refetch = async (): Promise<void> => {
    let dueAt = performance.now() + Math.random() * REFETCH_MS;
    while (!stopping.signal.aborted) {
      await sleep(Math.max(dueAt - performance.now(), 0));
      dueAt = Math.max(dueAt + REFETCH_MS, performance.now());
      const text = await runBare(database, statements);
      if (text !== subscriber.latest) subscriber.receive(text);
    }
  };
  const ended = refetch().catch((error: unknown) => subscriber.fail(`broke: ${String(error)}`));
  return () => {
    stopping.abort();
    return ended;
  };
}
