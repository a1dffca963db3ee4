import { createHash } from "node:crypto";
import type pg from "pg";
import { authenticate, normaliseEmail } from "./accounts.ts";

export const FAILURES_PER_ACCOUNT = 10;
export const FAILURES_PER_ADDRESS = 50;
export const LOCK_MINUTES = 15;

export interface Attempt {
  email: string;
  password: string;
  address: string;
}

export type Outcome = { subject: string } | { refusal: "incorrect" | "locked" };

const COUNT_FAILURE = `
  insert into identity.failure_count as seen (key, failures, expires_at)
  values ($1, 1, now() + make_interval(mins => $3))
  on conflict (key) do update set
    failures = case when seen.expires_at < now() then 1 else seen.failures + 1 end,
    expires_at = case
      when seen.expires_at < now() or seen.failures + 1 = $2 then excluded.expires_at
      else seen.expires_at
    end
  where seen.failures < $2 or seen.expires_at < now()`;

/** Hashed, because people sometimes type their password into the email field. */
function keyOf(kind: "account" | "address", value: string): string {
  return `${kind}:${createHash("sha256").update(value).digest("base64url")}`;
}

async function countUnlessLocked(pool: pg.Pool, key: string, limit: number): Promise<boolean> {
  const { rowCount } = await pool.query(COUNT_FAILURE, [key, limit, LOCK_MINUTES]);
  return rowCount === 1;
}

export async function unlockAccount(pool: pg.Pool, email: string): Promise<void> {
  const key = keyOf("account", normaliseEmail(email));
  await pool.query("delete from identity.failure_count where key = $1", [key]);
}

/**
 * Checks a password within the limits. An attempt counts as a failure until it succeeds, so that
 * guesses sent together gain nothing, and an email address with no account locks like any other.
 */
export async function attemptSignIn(pool: pg.Pool, attempt: Attempt): Promise<Outcome> {
  const addressKey = keyOf("address", attempt.address);
  const accountKey = keyOf("account", normaliseEmail(attempt.email));
  const isAllowed =
    (await countUnlessLocked(pool, addressKey, FAILURES_PER_ADDRESS)) &&
    (await countUnlessLocked(pool, accountKey, FAILURES_PER_ACCOUNT));
  if (!isAllowed) return { refusal: "locked" };

  const subject = await authenticate(pool, attempt.email, attempt.password);
  if (!subject) return { refusal: "incorrect" };

  await unlockAccount(pool, attempt.email);
  await pool.query(
    "update identity.failure_count set failures = greatest(failures - 1, 0) where key = $1",
    [addressKey],
  );
  return { subject };
}
