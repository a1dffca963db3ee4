import type { FastifyPluginCallback, FastifyReply } from "fastify";
import type Provider from "oidc-provider";
import type pg from "pg";
import { type Outcome, attemptCode, attemptSignIn, LOCK_MINUTES } from "./attempts.ts";
import { asksForCode } from "./codes.ts";
import { codePage } from "./pages/code.ts";
import { type SignInForm, signInPage } from "./pages/sign-in.ts";
import { SIGN_IN_PATH } from "./realm.ts";

const FORM_LIMIT_BYTES = 8 * 1024;

const LOCKED = `Too many failed attempts. Wait ${LOCK_MINUTES} minutes, then try again.`;
const REFUSALS = {
  incorrect: {
    status: 400,
    password: "The email address or password is not correct.",
    code: "That code is not correct, or has been used. Enter the next one.",
  },
  locked: { status: 429, password: LOCKED, code: LOCKED },
};

/** It leaves out the email address, since people sometimes type their password there. */
export interface SignInEvent {
  factor: "password" | "code";
  outcome: "accepted" | "incorrect" | "locked";
  address: string;
  /** Known once the password has been accepted. */
  subject?: string;
}

interface Options {
  onSignIn?: (event: SignInEvent) => void;
  provider: Provider;
  pool: pg.Pool;
  firmName: string;
}

type Interaction = Awaited<ReturnType<Provider["interactionDetails"]>>;

/** One posting of either form. */
interface Step extends Options {
  interaction: Interaction;
  form: URLSearchParams;
  reply: FastifyReply;
}

/** Who has given the right password on this page, and has yet to give a code. */
function halfSignedIn({ lastSubmission }: Interaction): string | undefined {
  return (lastSubmission?.awaitingCode as { accountId: string } | undefined)?.accountId;
}

function show(reply: FastifyReply, status: number, page: string): FastifyReply {
  return reply.code(status).type("text/html; charset=utf-8").send(page);
}

function missingFields(email: string, password: string): SignInForm["errors"] {
  return {
    email: email ? undefined : "Enter your email address",
    password: password ? undefined : "Enter your password",
  };
}

function report(
  { onSignIn, interaction, reply }: Step,
  factor: SignInEvent["factor"],
  result: Outcome,
): void {
  const outcome = "refusal" in result ? result.refusal : "accepted";
  const subject = "subject" in result ? result.subject : halfSignedIn(interaction);
  onSignIn?.({ factor, outcome, address: reply.request.ip, subject });
}

async function finish(
  { provider, reply }: Step,
  accountId: string,
  amr: string[],
): Promise<FastifyReply> {
  const result = { login: { accountId, amr }, consent: {} };
  const next = await provider.interactionResult(reply.request.raw, reply.raw, result, {
    // Or the half-finished state would reach the next sign-in.
    mergeWithLastSubmission: false,
  });
  return reply.redirect(next, 303);
}

async function checkPassword(step: Step): Promise<FastifyReply> {
  const { pool, firmName, interaction, form, reply } = step;
  const email = form.get("email")?.trim() ?? "";
  const password = form.get("password") ?? "";
  const refuse = (status: number, errors: SignInForm["errors"]): FastifyReply =>
    show(reply, status, signInPage(firmName, { email, errors }));
  if (!email || !password) return refuse(400, missingFields(email, password));

  const outcome = await attemptSignIn(pool, { email, password, address: reply.request.ip });
  report(step, "password", outcome);
  if ("refusal" in outcome) {
    const refusal = REFUSALS[outcome.refusal];
    return refuse(refusal.status, { attempt: refusal.password });
  }
  const accountId = outcome.subject;
  if (!(await asksForCode(pool, accountId))) return finish(step, accountId, ["pwd"]);
  // Kept under this name, so that whatever ends the account's sign-ins ends this one too.
  interaction.lastSubmission = { awaitingCode: { accountId } };
  await interaction.persist();
  return reply.redirect(`${SIGN_IN_PATH}/${interaction.uid}`, 303);
}

async function checkCode(step: Step, accountId: string): Promise<FastifyReply> {
  const { pool, firmName, form, reply } = step;
  const code = form.get("code")?.trim();
  if (!code) return show(reply, 400, codePage(firmName, "Enter the code"));
  const outcome = await attemptCode(pool, accountId, code);
  report(step, "code", outcome);
  if ("subject" in outcome) return finish(step, accountId, ["pwd", "otp"]);
  const refusal = REFUSALS[outcome.refusal];
  return show(reply, refusal.status, codePage(firmName, refusal.code));
}

export const signInRoutes: FastifyPluginCallback<Options> = (app, options, done) => {
  const { provider, firmName } = options;

  app.addContentTypeParser(
    "application/x-www-form-urlencoded",
    { parseAs: "string", bodyLimit: FORM_LIMIT_BYTES },
    (_request, body, parsed) => parsed(null, new URLSearchParams(String(body))),
  );

  app.get(`${SIGN_IN_PATH}/:uid`, async (request, reply) => {
    const interaction = await provider.interactionDetails(request.raw, reply.raw);
    if (halfSignedIn(interaction)) return show(reply, 200, codePage(firmName));
    const hint = interaction.params.login_hint;
    const email = typeof hint === "string" ? hint : "";
    return show(reply, 200, signInPage(firmName, { email, errors: {} }));
  });

  app.post<{ Body?: URLSearchParams }>(`${SIGN_IN_PATH}/:uid`, async (request, reply) => {
    // This needs the page's SameSite cookie, so another site cannot post the form.
    const interaction = await provider.interactionDetails(request.raw, reply.raw);
    const step = { ...options, interaction, reply, form: request.body ?? new URLSearchParams() };
    const accountId = halfSignedIn(interaction);
    return accountId ? checkCode(step, accountId) : checkPassword(step);
  });

  done();
};
