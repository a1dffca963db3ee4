import { CombinedError } from "urql";

export const UNREACHABLE = "We could not reach the server. Check your connection and try again.";
const UNEXPECTED = "Something went wrong on our side. Try again.";

function codeOf(error: CombinedError): unknown {
  return error.graphQLErrors[0]?.extensions.code;
}

/** Hasura gives the second when it cannot connect to Postgres. */
function isOurFault(error: CombinedError): boolean {
  return codeOf(error) === "unexpected" || codeOf(error) === "postgres-error";
}

export function isAccessDenied(error: CombinedError): boolean {
  return codeOf(error) === "access-denied";
}

/** Whether the server could not be reached, or could not reach its database. */
export function isOutage(error: CombinedError): boolean {
  return error.graphQLErrors.length === 0 || isOurFault(error) || codeOf(error) === "unavailable";
}

/** Whether the same request might succeed later. */
export function isPassing(error: CombinedError): boolean {
  return isOutage(error) || isAccessDenied(error);
}

export function violates(error: unknown, constraint: string): boolean {
  if (!(error instanceof CombinedError)) return false;
  return codeOf(error) === "constraint-violation" && error.message.includes(`"${constraint}"`);
}

/** The operator can look the request's id up in the logs. */
function withReference(message: string, error: CombinedError): string {
  const id = (error.response as Response | undefined)?.headers?.get("x-request-id");
  return id ? `${message} Reference: ${id}` : message;
}

/** An error in words for the person who met it. */
export function messageOf(error: unknown): string {
  if (!(error instanceof CombinedError)) return error instanceof Error ? error.message : UNEXPECTED;
  if (isAccessDenied(error)) return "Your sign-in has ended. Sign in again.";
  if (isOurFault(error)) return withReference(UNEXPECTED, error);
  return error.graphQLErrors[0]?.message ?? UNREACHABLE;
}
