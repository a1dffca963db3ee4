import type { FastifyError, FastifyInstance, FastifyRequest } from "fastify";
import { ValidationError } from "yup";
import { outageOf, underRequestId } from "#actions/common";
import { Refusal, type RefusalCode, formatFileSize } from "#domain/common";

const STATUSES: Record<RefusalCode, number> = {
  "invalid-input": 400,
  "access-denied": 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
};

interface ErrorReply {
  status: number;
  message: string;
  code: string;
}

function describeInvalid(error: ValidationError): string {
  const problems = error.inner.length > 0 ? error.inner : [error];
  return problems
    .map(({ path, message, type }) => {
      // Yup's own wording for a wrong type repeats the whole value.
      const problem = type === "typeError" ? "This is the wrong type of value" : message;
      return path ? `${path}: ${problem}` : problem;
    })
    .join("; ");
}

/** What the sender is told about an error that they caused. */
function expected(error: FastifyError, request: FastifyRequest): ErrorReply | undefined {
  if (error instanceof Refusal) {
    return { status: STATUSES[error.code], message: error.message, code: error.code };
  }
  if (error instanceof ValidationError) {
    return { status: 400, message: describeInvalid(error), code: "invalid-input" };
  }
  const status = error.statusCode ?? 500;
  if (status === 413) {
    const limit = formatFileSize(request.routeOptions.bodyLimit);
    return { status, message: `An upload can be at most ${limit}.`, code: "too-large" };
  }
  const code = status === 429 ? "too-many-requests" : "invalid-input";
  return status < 500 ? { status, message: error.message, code } : undefined;
}

function unexpected(error: unknown, { id, routeOptions }: FastifyRequest): ErrorReply {
  const outage = outageOf(error);
  if (outage) {
    // Hasura passes on a handler's message only with a status in the 400s.
    const isAction = routeOptions.url === "/internal/actions";
    return isAction ? { ...outage, status: STATUSES.conflict } : outage;
  }
  const message = `Something went wrong on our side. Nothing was changed. Try again. Reference: ${id}`;
  return { status: 500, message, code: "unexpected" };
}

/** Hanging up on a sender loses the refusal, so a body of up to this size is let pass unread. */
const MOST_BYTES_DISCARDED = 100 * 1024 * 1024;

/** Answers every error in the shape that Hasura passes on to its client. */
export function replyToErrors(app: FastifyInstance, onError: (error: unknown) => void): void {
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const known = expected(error, request);
    if (!known) underRequestId(request.id, () => onError(error));
    const { status, message, code } = known ?? unexpected(error, request);
    if (Number(request.headers["content-length"]) <= MOST_BYTES_DISCARDED) {
      reply.removeHeader("connection");
    }
    return reply.code(status).type("application/json").send({ message, extensions: { code } });
  });
}
