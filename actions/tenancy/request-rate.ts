import { Refusal, formatCount } from "#domain/common";
import type { Authenticate } from "./authenticate.ts";

export const REQUESTS_PER_MINUTE = 6000;

const MINUTE_MS = 60_000;

/**
 * Hasura's Community Edition has no rate limit, so its auth webhook applies this one. Each process
 * counts for itself: a count in Postgres would add a write to every read.
 */
export function limitingRate(authenticate: Authenticate): Authenticate {
  const counts = new Map<string, number>();
  let minute = 0;

  function count(userId: string): number {
    const now = Math.floor(Date.now() / MINUTE_MS);
    if (now !== minute) counts.clear();
    minute = now;
    const total = (counts.get(userId) ?? 0) + 1;
    counts.set(userId, total);
    return total;
  }

  return async (headers) => {
    const signIn = await authenticate(headers);
    // An impersonator spends their own allowance, and not the client's.
    const userId = signIn?.caller?.impersonatorId ?? signIn?.userId;
    if (!userId || signIn?.isOperator || count(userId) <= REQUESTS_PER_MINUTE) return signIn;
    const most = formatCount(REQUESTS_PER_MINUTE);
    throw new Refusal(`A user can make at most ${most} requests a minute.`, "access-denied");
  };
}
