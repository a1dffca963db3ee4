import Fastify, {
  type FastifyError,
  type FastifyInstance,
  type FastifyServerOptions,
} from "fastify";
import pg from "pg";
import type { Service } from "#actions";
import { logError } from "../output.ts";
import { SECURITY_HEADERS } from "../web/content-security-policy.ts";

function createApp(options: FastifyServerOptions = {}): FastifyInstance {
  return Fastify(options).setErrorHandler<FastifyError>((error, _request, reply) => {
    const status = error.statusCode ?? 500;
    if (status >= 500) logError(error);
    const message = status >= 500 ? "Something went wrong on our side." : error.message;
    return reply.code(status).send({ message });
  });
}

function addHealthCheck(app: FastifyInstance, databaseUrl: string): void {
  const pool = new pg.Pool({
    connectionString: databaseUrl,
    max: 1,
    connectionTimeoutMillis: 5000,
    query_timeout: 5000,
  });
  pool.on("error", logError);
  app.addHook("onClose", () => pool.end());
  app.get("/healthz", async (_request, reply) => {
    reply.header("cache-control", "no-store");
    try {
      await pool.query("select");
      return "OK\n";
    } catch {
      return reply.code(503).send("The database does not answer.\n");
    }
  });
}

/** What only the GraphQL engine may call. */
export function createInternalApp(service: Service): FastifyInstance {
  const app = createApp();
  app.register(service.internalRoutes);
  return app;
}

export function createPublicApp(options: {
  databaseUrl: string;
  trustedProxies: string | undefined;
}): FastifyInstance {
  const app = createApp({ trustProxy: options.trustedProxies ?? false });
  app.addHook("onRequest", (_request, reply, done) => {
    // Set on the raw response, so that they also reach replies that bypass Fastify.
    reply.raw.setHeaders(SECURITY_HEADERS);
    done();
  });
  addHealthCheck(app, options.databaseUrl);
  return app;
}
