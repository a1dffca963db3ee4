import { CombinedError } from "urql";

export const UNREACHABLE = "We could not reach the server. Check your connection and try again.";
const UNEXPECTED = "Something went wrong on our side. Try again.";

function codeOf(error: CombinedError): unknown {
  return error.graphQLErrors[0]?.extensions.code;
}

export function isAccessDenied(error: CombinedError): boolean {
  return codeOf(error) === "access-denied";
}

/** Whether the same request might succeed later. */
export function isPassing(error: CombinedError): boolean {
  return (
    error.graphQLErrors.length === 0 || isAccessDenied(error) || codeOf(error) === "unexpected"
  );
}

/** An error in words for the person who met it. */
export function messageOf(error: unknown): string {
  if (!(error instanceof CombinedError)) return error instanceof Error ? error.message : UNEXPECTED;
  if (isAccessDenied(error)) return "Your sign-in has ended. Sign in again.";
  if (codeOf(error) === "unexpected") return UNEXPECTED;
  return error.graphQLErrors[0]?.message ?? UNREACHABLE;
}
