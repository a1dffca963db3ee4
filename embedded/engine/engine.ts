import type { FastifyPluginAsync } from "fastify";
import type { GraphQLSchema } from "graphql";
import { ActionCaller } from "./actions/caller.ts";
import { type Environment, resolveEndpoints } from "./actions/endpoints.ts";
import { Authenticator } from "./auth/authenticator.ts";
import type { AuthHook } from "./auth/webhook.ts";
import type { ErrorReporter } from "./common/errors.ts";
import { HttpClient } from "./common/http-client.ts";
import { Database, withConnection } from "./execute/database.ts";
import { Executor } from "./execute/executor.ts";
import { Planner } from "./execute/planner.ts";
import { LiveQueries } from "./live/live-queries.ts";
import { installTriggers } from "./live/triggers.ts";
import { readWatchList } from "./live/watch-list.ts";
import type { Metadata } from "./metadata/types.ts";
import { readModel } from "./model/read-model.ts";
import { buildRoleSchema } from "./schema/role-schema.ts";
import { createRoutes } from "./transport/routes.ts";
import type { SocketConnection } from "./transport/socket.ts";

const POOL_SIZE = 10;

export interface SchemaOptions {
  databaseUrl: string;
  metadata: Metadata;
}

export interface EngineOptions extends SchemaOptions {
  /** Fills in `{{NAME}}` in action handlers, and `value_from_env` in their headers. */
  env: Environment;
  adminSecret: string;
  /** Without a hook, only requests that carry the admin secret are served. */
  authHook?: AuthHook;
  /** The origins from which browsers may call and open sockets. Any, when left out. */
  allowedOrigins?: string[];
  /** Returns bigint, numeric and double precision values as strings. */
  stringifyNumericTypes?: boolean;
  /** Told of each fault whose detail the client does not see. The detail is its `cause`. */
  onError?: ErrorReporter;
}

export interface Engine {
  /** Serves `/v1/graphql`, over POST and websocket. */
  routes: FastifyPluginAsync;
  close(): Promise<void>;
}

/** The schema of each role, `admin` included. Changes nothing in the database. */
export async function buildSchemas(options: SchemaOptions): Promise<Map<string, GraphQLSchema>> {
  const { databaseUrl, metadata } = options;
  const model = await withConnection(databaseUrl, (client) => readModel(metadata, client));
  return new Map([...model.roles].sort().map((role) => [role, buildRoleSchema(model, role)]));
}

/** Rejects when the metadata is outside the subset or does not fit the database. */
export async function createEngine(options: EngineOptions): Promise<Engine> {
  const { databaseUrl, metadata, allowedOrigins, onError: report = () => {} } = options;
  const http = new HttpClient();
  const authenticator = new Authenticator(http, options.adminSecret, options.authHook);
  const model = await withConnection(databaseUrl, (client) => readModel(metadata, client));
  const planner = new Planner(model, options.stringifyNumericTypes ?? false);
  const actions = new ActionCaller(http, resolveEndpoints(model.actions, options.env));
  const watchList = await withConnection(databaseUrl, async (client) => {
    const list = await readWatchList(model, client);
    await installTriggers(client, list.announced);
    return list;
  });

  const database = new Database(databaseUrl, POOL_SIZE);
  const executor = new Executor(database, actions);
  const liveQueries = new LiveQueries(databaseUrl, watchList, report);
  const sockets = new Set<SocketConnection>();
  const shutDown = async (): Promise<void> => {
    await Promise.all([...sockets].map((socket) => socket.shutDown()));
    await Promise.all([liveQueries.close(), database.close()]);
    http.close();
  };
  await liveQueries.start().catch(async (error: unknown) => {
    await shutDown();
    throw error;
  });

  let closing: Promise<void> | undefined;
  const services = { authenticator, planner, executor, liveQueries, report, allowedOrigins };
  return { routes: createRoutes(services, sockets), close: () => (closing ??= shutDown()) };
}
