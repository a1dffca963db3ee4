import Fastify, {
  type FastifyError,
  type FastifyInstance,
  type FastifyServerOptions,
} from "fastify";
import { sql } from "kysely";
import type { Service } from "#actions";
import { type Database, underRequestId } from "#actions/common";
import { logError } from "../output.ts";
import { SECURITY_HEADERS } from "../web/content-security-policy.ts";
import type { Monitoring } from "./monitoring.ts";
import { assignRequestId, followRequests } from "./request-ids.ts";

function createApp(monitor: Monitoring, options: FastifyServerOptions = {}): FastifyInstance {
  const app = Fastify({ ...options, genReqId: assignRequestId });
  followRequests(app, monitor);
  return app.setErrorHandler<FastifyError>((error, { id }, reply) => {
    const status = error.statusCode ?? 500;
    if (status < 500) return reply.code(status).send({ message: error.message });
    underRequestId(id, () => logError(error));
    const message = `Something went wrong on our side. Reference: ${id}`;
    return reply.code(status).send({ message });
  });
}

function addHealthCheck(app: FastifyInstance, probe: Database): void {
  app.get("/healthz", async (_request, reply) => {
    reply.header("cache-control", "no-store");
    try {
      await sql`select`.execute(probe);
      return "OK\n";
    } catch {
      return reply.code(503).send("The database does not answer.\n");
    }
  });
}

/** What only the GraphQL engine may call. */
export function createInternalApp(service: Service, monitor: Monitoring): FastifyInstance {
  const app = createApp(monitor);
  app.register(service.internalRoutes);
  return app;
}

export function createPublicApp(options: {
  probe: Database;
  monitor: Monitoring;
  trustedProxies?: string;
}): FastifyInstance {
  const app = createApp(options.monitor, { trustProxy: options.trustedProxies ?? false });
  app.addHook("onRequest", (_request, reply, done) => {
    // Set on the raw response, so that they also reach replies that bypass Fastify.
    reply.raw.setHeaders(SECURITY_HEADERS);
    done();
  });
  addHealthCheck(app, options.probe);
  return app;
}
