import { timingSafeEqual } from "node:crypto";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { ValidationError } from "yup";
import {
  type Caller,
  REQUEST_ID_HEADER,
  type Runtime,
  requestIdFrom,
  sha256,
  transact,
  underRequestId,
} from "#actions/common";
import { type ActionReport, type Monitor, stopwatch } from "#actions/operations";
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

/** Hasura does not pass a request's id to an action, so it travels in the session. */
const REQUEST_ID_VARIABLE = "x-hasura-request-id";

export function addAuthWebhook(app: FastifyInstance, authenticate: Authenticate): void {
  app.post<{ Body: WebhookCall }>("/internal/auth", OPTIONS, async (call) => {
    const { body } = call;
    const headers = Object.fromEntries(
      Object.entries(body.headers).map(([name, value]) => [name.toLowerCase(), value]),
    );
    call.id = requestIdFrom(headers[REQUEST_ID_HEADER]);
    const signIn = await authenticate(headers);
    if (!signIn) throw new Refusal("The token is missing, wrong or expired.", "access-denied");
    const queries = [body.request].flat().map((request) => request?.query);
    if (queries.some((query) => typeof query === "string" && isTooDeep(query))) {
      throw new Refusal(`A query can be at most ${MAX_QUERY_DEPTH} levels deep.`, "access-denied");
    }
    // A socket gets none, so that subscribers with the same session can share a query.
    return { ...webhookReply(signIn), ...(body.request && { [REQUEST_ID_VARIABLE]: call.id }) };
  });
}

async function reporting<Result>(
  monitor: Monitor | undefined,
  action: string,
  { userId, role, impersonatorId }: Caller,
  work: () => Promise<Result>,
): Promise<Result> {
  const elapsed = stopwatch();
  let outcome: ActionReport["outcome"] = "succeeded";
  try {
    return await work();
  } catch (error) {
    outcome = error instanceof Refusal || error instanceof ValidationError ? "refused" : "failed";
    throw error;
  } finally {
    monitor?.actionEnded({ action, outcome, userId, role, impersonatorId, seconds: elapsed() });
  }
}

export function addActionHandler(
  app: FastifyInstance,
  runtime: Runtime,
  secret: string,
  monitor?: Monitor,
): void {
  const expected = Buffer.from(sha256(secret));

  function answer({ action: { name }, input, session_variables }: ActionCall): Promise<unknown> {
    if (name === "session") return describeSession(runtime, session_variables);
    if (!isActionName(name)) throw new Refusal(`There is no action ${name}.`, "not-found");
    const caller = callerIn(session_variables);
    if (!caller) throw forbidden();
    return reporting(monitor, name, caller, () =>
      transact(runtime, { cause: name, caller }, (context) => perform(context, name, input)),
    );
  }

  app.post("/internal/actions", OPTIONS, (call: FastifyRequest<{ Body: ActionCall }>) => {
    // The session in the body can be believed only because Hasura alone knows this secret.
    const given = Buffer.from(sha256(String(call.headers["x-actions-secret"])));
    if (!timingSafeEqual(given, expected)) throw new Refusal("Wrong secret.", "access-denied");

    call.id = requestIdFrom(call.body.session_variables[REQUEST_ID_VARIABLE]);
    return underRequestId(call.id, () => answer(call.body));
  });
}
