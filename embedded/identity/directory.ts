import type pg from "pg";
import { findProfile, normaliseEmail, type Profile } from "./accounts.ts";
import { attemptPassword, unlockAccount, unlockCodes } from "./attempts.ts";
import { hashPassword } from "./passwords.ts";

interface ManagedAccount extends Profile {
  userId: string;
  password?: string;
}

/** What the portal may do to accounts: the counterpart of Keycloak's admin API. */
export interface Directory {
  issuer: string;
  createAccount(account: ManagedAccount): Promise<string | undefined>;
  deleteAccount(subject: string): Promise<void>;
  setPassword(subject: string, password: string): Promise<void>;
  isPassword(subject: string, password: string): Promise<boolean>;
  setSecondFactor(subject: string, secret: string | null): Promise<void>;
  setEnabled(subject: string, isEnabled: boolean): Promise<void>;
}

async function createAccount(pool: pg.Pool, account: ManagedAccount): Promise<string | undefined> {
  const { userId, password, givenName, familyName } = account;
  const email = normaliseEmail(account.email);
  const hash = password ? await hashPassword(password) : null;
  // Replaced, not reused, so that nothing set on a leftover reaches its new owner.
  await pool.query("delete from identity.account where email = $1 and user_id is not null", [
    email,
  ]);
  const { rows } = await pool.query<{ subject: string }>(
    `insert into identity.account (email, password_hash, given_name, family_name, user_id)
     values ($1, $2, $3, $4, $5) on conflict (email) do nothing returning subject`,
    [email, hash, givenName, familyName, userId],
  );
  return rows[0]?.subject;
}

async function endSignIns(pool: pg.Pool, subject: string): Promise<void> {
  // Matched as text, because Postgres cannot look into JSON in which a client has put a NUL.
  await pool.query("delete from identity.artifact where strpos(payload::text, $1) > 0", [
    `"accountId":"${subject}"`,
  ]);
}

export function createDirectory(pool: pg.Pool, issuer: string): Directory {
  return {
    issuer,
    createAccount: (account) => createAccount(pool, account),

    async deleteAccount(subject) {
      await pool.query("delete from identity.account where subject = $1", [subject]);
      await endSignIns(pool, subject);
    },

    async setPassword(subject, password) {
      const { rows } = await pool.query<{ email: string }>(
        "update identity.account set password_hash = $2 where subject = $1 returning email",
        [subject, await hashPassword(password)],
      );
      if (!rows[0]) throw new Error(`There is no account with the subject ${subject}.`);
      await unlockAccount(pool, rows[0].email);
      await endSignIns(pool, subject);
    },

    async isPassword(subject, password) {
      const profile = await findProfile(pool, subject);
      if (!profile) return false;
      return "subject" in (await attemptPassword(pool, profile.email, password));
    },

    async setSecondFactor(subject, secret) {
      await pool.query(
        "update identity.account set code_secret = $2, last_code_step = null where subject = $1",
        [subject, secret],
      );
      await unlockCodes(pool, subject);
      await endSignIns(pool, subject);
    },

    async setEnabled(subject, isEnabled) {
      await pool.query("update identity.account set is_enabled = $2 where subject = $1", [
        subject,
        isEnabled,
      ]);
      if (!isEnabled) await endSignIns(pool, subject);
    },
  };
}
