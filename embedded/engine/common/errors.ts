import { type Json, type JsonObject, stringifyJson } from "./json.ts";

/** A failure that the client is told about, in Hasura's shape. */
export class RequestError extends Error {
  readonly extensions: Json;

  constructor(message: string, extensions: Json, options?: ErrorOptions) {
    super(message, options);
    this.extensions = extensions;
  }
}

export type ErrorReporter = (error: unknown) => void;

export function refusal(code: string, message: string, path = "$"): RequestError {
  return new RequestError(message, { path, code });
}

export function invalid(message: string, path = "$"): RequestError {
  return refusal("validation-failed", message, path);
}

/** A fault on our side. The client sees only `message`; `cause` goes to the error reporter. */
export function unexpected(message: string, cause: unknown, path = "$"): RequestError {
  return new RequestError(message, { path, code: "unexpected" }, { cause });
}

/** The `errors` list for any failure. Faults are reported, and their detail is withheld. */
export function errorList(error: unknown, report: ErrorReporter): JsonObject[] {
  const shown = error instanceof RequestError ? error : unexpected("internal error", error);
  if (shown.cause !== undefined) report(shown);
  return [{ message: shown.message, extensions: shown.extensions }];
}

export function errorResponse(error: unknown, report: ErrorReporter): string {
  return stringifyJson({ errors: errorList(error, report) });
}

/** For look-ups that validation has already guaranteed. */
export function required<T>(value: T | undefined | null, what: string): T {
  if (value == null) throw new Error(`The engine lost track of ${what}.`);
  return value;
}
