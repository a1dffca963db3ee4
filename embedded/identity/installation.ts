import { randomBytes } from "node:crypto";
import { exportJWK, generateKeyPair, type JWK } from "jose";
import type pg from "pg";

/** What is fixed at the first start, so that sign-ins outlast a restart. */
export interface Installation {
  /** People are known by (issuer, subject), so this stays put when the public URL moves. */
  issuer: string;
  signingKey: JWK;
  cookieKey: string;
}

async function find(pool: pg.Pool): Promise<Installation | undefined> {
  const { rows } = await pool.query<Installation>(
    `select issuer, signing_key as "signingKey", cookie_key as "cookieKey"
     from identity.installation`,
  );
  return rows[0];
}

export async function loadInstallation(pool: pg.Pool, firstIssuer: string): Promise<Installation> {
  const existing = await find(pool);
  if (existing) return existing;

  const { privateKey } = await generateKeyPair("RS256", { extractable: true });
  const signingKey = { ...(await exportJWK(privateKey)), alg: "RS256", use: "sig" };
  await pool.query(
    `insert into identity.installation (issuer, signing_key, cookie_key) values ($1, $2, $3)
     on conflict do nothing`,
    [firstIssuer, signingKey, randomBytes(32).toString("base64url")],
  );
  return loadInstallation(pool, firstIssuer);
}
