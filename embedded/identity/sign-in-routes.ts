import type { FastifyPluginCallback, FastifyReply } from "fastify";
import type Provider from "oidc-provider";
import type pg from "pg";
import { attemptSignIn, LOCK_MINUTES } from "./attempts.ts";
import { type SignInForm, signInPage } from "./pages/sign-in.ts";
import { SIGN_IN_PATH } from "./realm.ts";

const FORM_LIMIT_BYTES = 8 * 1024;

const REFUSALS = {
  incorrect: { status: 400, message: "The email address or password is not correct." },
  locked: {
    status: 429,
    message: `Too many failed attempts. Wait ${LOCK_MINUTES} minutes, then try again.`,
  },
};

interface Options {
  provider: Provider;
  pool: pg.Pool;
  firmName: string;
}

function missingFields(email: string, password: string): SignInForm["errors"] {
  return {
    email: email ? undefined : "Enter your email address",
    password: password ? undefined : "Enter your password",
  };
}

export const signInRoutes: FastifyPluginCallback<Options> = (app, options, done) => {
  const { provider, pool, firmName } = options;
  const show = (reply: FastifyReply, status: number, form: SignInForm): FastifyReply =>
    reply.code(status).type("text/html; charset=utf-8").send(signInPage(firmName, form));

  app.addContentTypeParser(
    "application/x-www-form-urlencoded",
    { parseAs: "string", bodyLimit: FORM_LIMIT_BYTES },
    (_request, body, parsed) => parsed(null, new URLSearchParams(String(body))),
  );

  app.get(`${SIGN_IN_PATH}/:uid`, async (request, reply) => {
    const { params } = await provider.interactionDetails(request.raw, reply.raw);
    const email = typeof params.login_hint === "string" ? params.login_hint : "";
    return show(reply, 200, { email, errors: {} });
  });

  app.post<{ Body?: URLSearchParams }>(`${SIGN_IN_PATH}/:uid`, async (request, reply) => {
    // This needs the page's SameSite cookie, so another site cannot post the form.
    await provider.interactionDetails(request.raw, reply.raw);
    const email = request.body?.get("email")?.trim() ?? "";
    const password = request.body?.get("password") ?? "";
    if (!email || !password) {
      return show(reply, 400, { email, errors: missingFields(email, password) });
    }

    const outcome = await attemptSignIn(pool, { email, password, address: request.ip });
    if ("refusal" in outcome) {
      const { status, message } = REFUSALS[outcome.refusal];
      return show(reply, status, { email, errors: { attempt: message } });
    }
    const result = { login: { accountId: outcome.subject }, consent: {} };
    return reply.redirect(await provider.interactionResult(request.raw, reply.raw, result), 303);
  });

  done();
};
