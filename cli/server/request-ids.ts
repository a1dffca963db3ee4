import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import type { FastifyInstance } from "fastify";
import { REQUEST_ID_HEADER, requestIdFrom, underRequestId } from "#actions/common";
import { stopwatch } from "#actions/operations";
import type { Monitoring } from "./monitoring.ts";

/** As nginx has it: the client left before the answer was whole. */
const ABANDONED = 499;

/** It is also written back into the headers, which the engine passes to the auth webhook. */
export function assignRequestId({ headers }: IncomingMessage): string {
  const id = requestIdFrom(headers[REQUEST_ID_HEADER]);
  headers[REQUEST_ID_HEADER] = id;
  return id;
}

export function followRequests(app: FastifyInstance, monitoring: Monitoring): void {
  app.addHook("onRequest", (request, { raw }, done) => {
    const elapsed = stopwatch();
    const { method, ip } = request;
    raw.setHeader(REQUEST_ID_HEADER, request.id);
    // A streamed file already has as many listeners as Node allows without a warning.
    raw.setMaxListeners(raw.getMaxListeners() + 2);
    raw.once("close", () =>
      monitoring.requestEnded({
        requestId: request.id,
        method,
        route: request.routeOptions.url ?? "unmatched",
        status: raw.writableFinished ? raw.statusCode : ABANDONED,
        seconds: elapsed(),
        address: isIP(ip) ? ip : undefined,
      }),
    );
    underRequestId(request.id, done);
  });
  // Again, because reading a body resumes in the socket's context and not the request's.
  app.addHook("preHandler", (request, _reply, done) => underRequestId(request.id, done));
}
