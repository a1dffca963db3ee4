import { Secret, TOTP } from "otpauth";
import type pg from "pg";

async function findSecret(pool: pg.Pool, subject: string): Promise<string | null | undefined> {
  const { rows } = await pool.query<{ secret: string | null }>(
    "select code_secret as secret from identity.account where subject = $1",
    [subject],
  );
  return rows[0]?.secret;
}

export async function asksForCode(pool: pg.Pool, subject: string): Promise<boolean> {
  return Boolean(await findSecret(pool, subject));
}

/** Takes this half-minute's code or a neighbour's, unless it or a later one has been used. */
export async function redeemCode(pool: pg.Pool, subject: string, typed: string): Promise<boolean> {
  const secret = await findSecret(pool, subject);
  const token = typed.replace(/\s/g, "");
  if (!secret || !/^\d{6}$/.test(token)) return false;
  const totp = new TOTP({ secret: Secret.fromBase32(secret) });
  const timestamp = Date.now();
  const drift = totp.validate({ token, timestamp, window: 1 });
  if (drift === null) return false;
  const { rowCount } = await pool.query(
    `update identity.account set last_code_step = $2
     where subject = $1 and (last_code_step is null or last_code_step < $2)`,
    [subject, totp.counter({ timestamp }) + drift],
  );
  return rowCount === 1;
}
