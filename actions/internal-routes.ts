import { timingSafeEqual } from "node:crypto";
import type { FastifyInstance } from "fastify";
import { type Runtime, sha256, transact } from "#actions/common";
import {
  type Authenticate,
  MAX_QUERY_DEPTH,
  type SessionVariables,
  callerIn,
  isTooDeep,
  webhookReply,
} from "#actions/tenancy";
import { describeSession } from "#actions/session";
import { Refusal, forbidden } from "#domain/common";
import { isActionName, perform } from "./perform.ts";

interface WebhookCall {
  headers: Record<string, string>;
  /** Missing for a socket. A batch is a list. */
  request?: { query?: unknown } | { query?: unknown }[] | null;
}

interface ActionCall {
  action: { name: string };
  input: unknown;
  session_variables: SessionVariables;
}

/** Room for a request at the engine's own limit, which arrives here quoted inside another. */
const OPTIONS = { bodyLimit: 4 * 1024 * 1024 };

export function addAuthWebhook(app: FastifyInstance, authenticate: Authenticate): void {
  app.post<{ Body: WebhookCall }>("/internal/auth", OPTIONS, async ({ body }) => {
    const headers = Object.entries(body.headers).map(([name, value]) => [
      name.toLowerCase(),
      value,
    ]);
    const signIn = await authenticate(Object.fromEntries(headers) as Record<string, string>);
    if (!signIn) throw new Refusal("The token is missing, wrong or expired.", "access-denied");
    const queries = [body.request].flat().map((request) => request?.query);
    if (queries.some((query) => typeof query === "string" && isTooDeep(query))) {
      throw new Refusal(`A query can be at most ${MAX_QUERY_DEPTH} levels deep.`, "access-denied");
    }
    return webhookReply(signIn);
  });
}

export function addActionHandler(app: FastifyInstance, runtime: Runtime, secret: string): void {
  const expected = Buffer.from(sha256(secret));
  app.post<{ Body: ActionCall }>("/internal/actions", OPTIONS, ({ body, headers }) => {
    // The session in the body can be believed only because Hasura alone knows this secret.
    const given = Buffer.from(sha256(String(headers["x-actions-secret"])));
    if (!timingSafeEqual(given, expected)) throw new Refusal("Wrong secret.", "access-denied");

    const { name } = body.action;
    if (name === "session") return describeSession(runtime, body.session_variables);
    if (!isActionName(name)) throw new Refusal(`There is no action ${name}.`, "not-found");
    const caller = callerIn(body.session_variables);
    if (!caller) throw forbidden();
    return transact(runtime, { cause: name, caller }, (context) =>
      perform(context, name, body.input),
    );
  });
}
