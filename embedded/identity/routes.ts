import rateLimit from "@fastify/rate-limit";
import type { FastifyError, FastifyPluginAsync, FastifyPluginCallback } from "fastify";
import type Provider from "oidc-provider";
import type pg from "pg";
import { problemOf, problemPage } from "./pages/notices.ts";
import { REALM_PATH } from "./realm.ts";
import { resourceRoutes } from "./resource-routes.ts";
import { type SignInEvent, signInRoutes } from "./sign-in-routes.ts";

/** Each page load makes about four requests, and a whole office may share one address. */
const REQUESTS_PER_MINUTE = 1200;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  // oidc-provider adds the hashes of its own inline scripts to this one.
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'self'",
].join("; ");

interface Options {
  provider: Provider;
  pool: pg.Pool;
  publicUrl: string;
  firmName: string;
  onError: (error: unknown) => void;
  onSignIn?: (event: SignInEvent) => void;
}

/** Hands everything else under the realm to oidc-provider, which reads the body itself. */
const protocolRoutes: FastifyPluginCallback<{ provider: Provider }> = (app, { provider }, done) => {
  const handle = provider.callback();
  app.addContentTypeParser("*", (_request, _body, parsed) => parsed(null));
  app.all(`${REALM_PATH}/*`, async (request, reply) => {
    reply.hijack();
    const { url } = request;
    Object.assign(request.raw, { originalUrl: url, url: url.slice(REALM_PATH.length) });
    await handle(request.raw, reply.raw);
  });
  done();
};

export function identityRoutes(options: Options): FastifyPluginAsync {
  const { provider, pool, firmName, onError, onSignIn } = options;
  const { protocol, host } = new URL(options.publicUrl);

  return async (app) => {
    await app.register(rateLimit, { max: REQUESTS_PER_MINUTE, timeWindow: "1 minute" });
    app.removeAllContentTypeParsers();

    app.addHook("onRequest", (request, reply, done) => {
      // Links and cookies then follow the public URL, even behind a proxy that ends TLS.
      request.raw.headers["x-forwarded-proto"] = protocol.replace(":", "");
      request.raw.headers["x-forwarded-host"] = host;
      reply.raw.setHeader("content-security-policy", CONTENT_SECURITY_POLICY);
      reply.raw.setHeader("cache-control", "no-store");
      done();
    });

    app.setErrorHandler<FastifyError>((error, _request, reply) => {
      const problem = problemOf(error);
      if (problem === "unexpected") onError(error);
      return reply
        .code(error.statusCode ?? 500)
        .type("text/html; charset=utf-8")
        .send(problemPage(firmName, problem));
    });

    await app.register(resourceRoutes);
    await app.register(signInRoutes, { provider, pool, firmName, onSignIn });
    await app.register(protocolRoutes, { provider });
  };
}
