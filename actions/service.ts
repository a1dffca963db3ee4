import rateLimit from "@fastify/rate-limit";
import type { FastifyPluginAsync, FastifyRequest } from "fastify";
import type { RouteTools } from "#actions/common";
import { sharedRequestCounts } from "#actions/operations";
import {
  type Authenticate,
  type SignIn,
  type TokenIssuer,
  createAuthenticator,
  limitingRate,
} from "#actions/tenancy";
import { Refusal, forbidden } from "#domain/common";
import type { BrowserSettings } from "#domain/tenancy";
import { type Core, type CoreOptions, createCore } from "./core.ts";
import { replyToErrors } from "./error-replies.ts";
import { addActionHandler, addAuthWebhook } from "./internal-routes.ts";
import { ROUTES } from "./registry.ts";

export interface ServiceOptions extends CoreOptions {
  actionsSecret: string;
  oidc: TokenIssuer & BrowserSettings["oidc"];
}

export interface Service extends Core {
  /** Everything under /api/, for browsers and programs. */
  routes: FastifyPluginAsync;
  /** The auth webhook and the action handler. Only Hasura may reach these. */
  internalRoutes: FastifyPluginAsync;
}

function callerChecks(authenticate: Authenticate): Omit<RouteTools, "runtime"> {
  async function signInOf({ headers }: FastifyRequest): Promise<SignIn> {
    const signIn = await authenticate(headers);
    if (!signIn) throw new Refusal("Sign in again to continue.", "access-denied");
    return signIn;
  }
  return {
    async callerOf(request, roles) {
      const { caller } = await signInOf(request);
      if (!caller || !roles.includes(caller.role)) throw forbidden();
      return caller;
    },
    async accountHolderOf(request) {
      const { caller, heldBack } = await signInOf(request);
      const holder = caller ?? heldBack;
      if (!holder) throw forbidden();
      return holder;
    },
  };
}

function tooManyRequests(_request: unknown, { max, after }: { max: number; after: string }): Error {
  const message = `Your network address has reached the limit of ${max} requests. Try again in ${after}.`;
  return Object.assign(new Error(message), { statusCode: 429 });
}

export function createService(options: ServiceOptions): Service {
  const { oidc, actionsSecret, ...coreOptions } = options;
  const core = createCore(coreOptions);
  const { runtime } = core;
  const { database, firmName, onError } = runtime;
  const authenticate = createAuthenticator(database, oidc);
  const browserSettings: BrowserSettings = {
    firmName,
    oidc: { url: oidc.url, realm: oidc.realm, clientId: oidc.clientId, scopes: oidc.scopes },
  };

  return {
    ...core,
    async routes(app) {
      replyToErrors(app, onError);
      await app.register(rateLimit, {
        global: false,
        store: sharedRequestCounts(database),
        errorResponseBuilder: tooManyRequests,
      });
      app.addHook("onSend", async (_request, reply) => {
        reply.header("cache-control", "no-store");
      });
      app.addContentTypeParser("application/octet-stream", { parseAs: "buffer" }, (_, body, done) =>
        done(null, body),
      );
      app.get("/api/settings", () => browserSettings);
      for (const add of ROUTES) add(app, { runtime, ...callerChecks(authenticate) });
    },
    internalRoutes(app) {
      replyToErrors(app, onError);
      addAuthWebhook(app, limitingRate(authenticate));
      addActionHandler(app, runtime, actionsSecret, options.monitor);
      return Promise.resolve();
    },
  };
}
