import pg from "pg";
import { refusal, RequestError, unexpected } from "../common/errors.ts";
import { STATEMENT_TIMEOUT_SECONDS } from "../common/limits.ts";

const CHECK_VIOLATION = "23514";
const INVALID_ESCAPE = "22025";
const QUERY_CANCELLED = "57014";

const VIOLATION_PREFIXES = new Map([
  ["23001", "Can not delete or update due to data being referred. "],
  ["23502", "Not-NULL violation. "],
  ["23503", "Foreign key violation. "],
  ["23505", "Uniqueness violation. "],
  [CHECK_VIOLATION, "Check constraint violation. "],
  ["23P01", "Exclusion violation. "],
]);

/** Whether Postgres was out of reach, as opposed to refusing the statement. */
export function isConnectionFailure(error: unknown): boolean {
  if (error instanceof RequestError) return false;
  if (!(error instanceof pg.DatabaseError)) return true;
  return /^(08|57P|53300)/.test(error.code ?? "");
}

/** Only errors of classes 22 and 23 show their text to the client. */
export function clientError(error: unknown, path = "$"): RequestError {
  if (error instanceof RequestError) return error;
  const { code = "", message = "" } = error instanceof pg.DatabaseError ? error : {};
  if (code.startsWith("23")) {
    const kind = code === CHECK_VIOLATION ? "permission-error" : "constraint-violation";
    return refusal(kind, (VIOLATION_PREFIXES.get(code) ?? "") + message, path);
  }
  if (code.startsWith("22")) {
    return refusal(code === INVALID_ESCAPE ? "bad-request" : "data-exception", message, path);
  }
  // One of Postgres's own limits, such as on an array's dimensions.
  if (code.startsWith("54")) {
    return refusal("bad-request", "a value is too large or too deeply nested for Postgres", path);
  }
  if (code === QUERY_CANCELLED) {
    const reason = `the query was cancelled; the limit is ${STATEMENT_TIMEOUT_SECONDS} seconds`;
    return unexpected(reason, error, path);
  }
  return unexpected("database query error", error, path);
}
