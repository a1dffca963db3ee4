import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { OperationTypeNode } from "graphql";
import { errorResponse, refusal } from "../common/errors.ts";
import { tryParseJson } from "../common/json.ts";
import { readRequest } from "../request/operation.ts";
import { allowsOrigin, flatHeaders, type Services } from "./services.ts";

const JSON_TYPE = "application/json; charset=utf-8";

/** Like Hasura, answers with status 200 whether or not the request succeeds. */
export async function answerPost(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<string> {
  const cookies: string[] = [];
  const response = await respond(services, request, cookies).catch((error: unknown) =>
    errorResponse(error, services.report),
  );
  if (cookies.length > 0) reply.header("set-cookie", cookies);
  reply.type(JSON_TYPE);
  return response;
}

async function respond(
  services: Services,
  http: FastifyRequest,
  cookies: string[],
): Promise<string> {
  const body = typeof http.body === "string" ? tryParseJson(http.body) : undefined;
  if (body === undefined) throw refusal("invalid-json", "the request body is not valid JSON");
  const request = readRequest(body);
  const headers = flatHeaders(http.headers);
  const { session, cookies: hookCookies } = await services.authenticator.identify(headers, body);
  cookies.push(...hookCookies);
  const plan = services.planner.plan(session.role, request);
  if (plan.operation === OperationTypeNode.SUBSCRIPTION) {
    const message = "subscriptions are not supported over HTTP, use websockets instead";
    throw refusal("unexpected-payload", message);
  }
  return services.executor.execute(plan, { session, headers, query: request.query, cookies });
}

export function answerGet(services: Services, reply: FastifyReply): void {
  const error = refusal("not-supported", "queries over GET are not supported");
  reply.type(JSON_TYPE).send(errorResponse(error, services.report));
}

/** For failures before the handler runs, such as a body that is too large. */
export function answerFailure(services: Services, error: FastifyError, reply: FastifyReply): void {
  const status = error.statusCode ?? 500;
  const message = status === 413 ? "the request is over the limit of 1 MB" : error.message;
  const shown = status < 500 ? refusal("bad-request", message) : error;
  reply.code(status).type(JSON_TYPE).send(errorResponse(shown, services.report));
}

export function addCorsHeaders(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { origin } = request.headers;
  if (origin === undefined || !allowsOrigin(services, origin)) return;
  reply.headers({
    "access-control-allow-origin": origin,
    "access-control-allow-credentials": "true",
    vary: "Origin",
  });
  if (request.method !== "OPTIONS") return;
  reply.headers({
    "access-control-allow-methods": "GET,POST,OPTIONS",
    "access-control-allow-headers": request.headers["access-control-request-headers"] ?? "",
    "access-control-max-age": "1728000",
  });
}
