import type pg from "pg";
import { DECOY_HASH, hashPassword, verifyPassword } from "./passwords.ts";

export interface Profile {
  email: string;
  givenName: string;
  familyName: string;
}

export interface NewAccount extends Profile {
  password: string;
}

interface Credentials {
  subject: string;
  /** Missing while the account is disabled, or has no password yet. */
  hash: string | null;
}

export function normaliseEmail(email: string): string {
  return email.replaceAll("\0", "").trim().toLowerCase();
}

async function findCredentials(pool: pg.Pool, email: string): Promise<Credentials | undefined> {
  const { rows } = await pool.query<Credentials>(
    `select subject, case when is_enabled then password_hash end as hash
     from identity.account where email = $1`,
    [normaliseEmail(email)],
  );
  return rows[0];
}

/** Returns the new account's subject. Refuses an email address that already has an account. */
export async function createAccount(pool: pg.Pool, account: NewAccount): Promise<string> {
  const email = normaliseEmail(account.email);
  const { rows } = await pool.query<{ subject: string }>(
    `insert into identity.account (email, password_hash, given_name, family_name)
     values ($1, $2, $3, $4) on conflict (email) do nothing returning subject`,
    [email, await hashPassword(account.password), account.givenName, account.familyName],
  );
  if (!rows[0]) throw new Error(`There is already an account for ${email}.`);
  return rows[0].subject;
}

export async function findProfile(pool: pg.Pool, subject: string): Promise<Profile | undefined> {
  const { rows } = await pool.query<Profile>(
    `select email, given_name as "givenName", family_name as "familyName"
     from identity.account where subject = $1 and is_enabled`,
    [subject],
  );
  return rows[0];
}

/** The subject, if the password is right. An unknown address takes as long as a known one. */
export async function authenticate(
  pool: pg.Pool,
  email: string,
  password: string,
): Promise<string | undefined> {
  const credentials = await findCredentials(pool, email);
  const matches = await verifyPassword(password, credentials?.hash ?? DECOY_HASH);
  return matches ? credentials?.subject : undefined;
}
