import { createHash } from "node:crypto";
import type pg from "pg";
import { authenticate, normaliseEmail } from "./accounts.ts";
import { redeemCode } from "./codes.ts";

export const FAILURES_PER_ACCOUNT = 10;
export const FAILURES_PER_ADDRESS = 50;
export const WRONG_CODES_PER_ACCOUNT = 5;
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
function keyOf(kind: "account" | "address" | "code", value: string): string {
  return `${kind}:${createHash("sha256").update(value).digest("base64url")}`;
}

async function countUnlessLocked(pool: pg.Pool, key: string, limit: number): Promise<boolean> {
  const { rowCount } = await pool.query(COUNT_FAILURE, [key, limit, LOCK_MINUTES]);
  return rowCount === 1;
}

async function forgetFailures(pool: pg.Pool, key: string): Promise<void> {
  await pool.query("delete from identity.failure_count where key = $1", [key]);
}

export function unlockAccount(pool: pg.Pool, email: string): Promise<void> {
  return forgetFailures(pool, keyOf("account", normaliseEmail(email)));
}

export function unlockCodes(pool: pg.Pool, subject: string): Promise<void> {
  return forgetFailures(pool, keyOf("code", subject));
}

/**
 * Checks a password within its account's limit. An attempt counts as a failure until it succeeds,
 * so that guesses sent together gain nothing, and an address with no account locks like any other.
 */
export async function attemptPassword(
  pool: pg.Pool,
  email: string,
  password: string,
): Promise<Outcome> {
  const key = keyOf("account", normaliseEmail(email));
  if (!(await countUnlessLocked(pool, key, FAILURES_PER_ACCOUNT))) return { refusal: "locked" };
  const subject = await authenticate(pool, email, password);
  if (!subject) return { refusal: "incorrect" };
  await forgetFailures(pool, key);
  return { subject };
}

/** The same, within the network address's limit too. */
export async function attemptSignIn(pool: pg.Pool, attempt: Attempt): Promise<Outcome> {
  const key = keyOf("address", attempt.address);
  if (!(await countUnlessLocked(pool, key, FAILURES_PER_ADDRESS))) return { refusal: "locked" };
  const outcome = await attemptPassword(pool, attempt.email, attempt.password);
  if ("refusal" in outcome) return outcome;
  await pool.query(
    "update identity.failure_count set failures = greatest(failures - 1, 0) where key = $1",
    [key],
  );
  return outcome;
}

/** Wrong codes have a count of their own, which knowing or resetting the password does not clear. */
export async function attemptCode(pool: pg.Pool, subject: string, code: string): Promise<Outcome> {
  const key = keyOf("code", subject);
  if (!(await countUnlessLocked(pool, key, WRONG_CODES_PER_ACCOUNT))) return { refusal: "locked" };
  if (!(await redeemCode(pool, subject, code))) return { refusal: "incorrect" };
  await forgetFailures(pool, key);
  return { subject };
}
