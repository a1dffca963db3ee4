import Fastify, { type FastifyInstance } from "fastify";
import type { Headers } from "../common/session.ts";
import { createEngine, type EngineOptions } from "../engine.ts";
import { fixtureMetadata } from "./fixture.ts";

export const ADMIN = { "x-hasura-admin-secret": "test-secret" };

export interface TestServer {
  app: FastifyInstance;
  url: string;
  /** What the engine has reported through `onError`. */
  faults: unknown[];
  post(body: string, headers: Headers): Promise<Response>;
  /** Runs an operation as the holder of the admin secret, in the given session. */
  ask(query: string, session?: Headers, variables?: object): Promise<unknown>;
  stop(): Promise<void>;
}

/** Serves the fixture on a free loopback port. */
export async function startServer(
  databaseUrl: string,
  options: Partial<EngineOptions> = {},
): Promise<TestServer> {
  const faults: unknown[] = [];
  const engine = await createEngine({
    databaseUrl,
    metadata: fixtureMetadata(),
    env: {},
    adminSecret: ADMIN["x-hasura-admin-secret"],
    onError: (error) => faults.push(error),
    ...options,
  });
  const app = Fastify();
  await app.register(engine.routes);
  const url = `${await app.listen({ host: "127.0.0.1", port: 0 })}/v1/graphql`;
  const post = (body: string, headers: Headers): Promise<Response> =>
    fetch(url, {
      method: "POST",
      body,
      headers: { "content-type": "application/json", ...headers },
    });
  return {
    app,
    url,
    faults,
    post,
    ask: async (query, session, variables): Promise<unknown> =>
      (await post(JSON.stringify({ query, variables }), { ...ADMIN, ...session })).json(),
    stop: async () => {
      await app.close();
      await engine.close();
    },
  };
}

/** The response to a refused request. */
export function refused(code: string, message: unknown, path = "$"): object {
  return { errors: [{ message, extensions: { code, path } }] };
}
