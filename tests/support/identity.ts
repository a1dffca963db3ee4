import pg from "pg";
import { createAccountIn, type NewAccount } from "#embedded/identity";
import { product } from "./product.ts";

export interface SignInAccount {
  issuer: string;
  subject: string;
}

/** Makes an account that can sign in. Tests touch the identity provider only through this. */
export async function createAccount(account: NewAccount): Promise<SignInAccount> {
  const { url, databaseUrl } = product();
  const discovery = await fetch(`${url}/realms/gatehouse/.well-known/openid-configuration`);
  const { issuer } = (await discovery.json()) as { issuer: string };
  const pool = new pg.Pool({ connectionString: databaseUrl });
  try {
    return { issuer, subject: await createAccountIn(pool, account) };
  } finally {
    await pool.end();
  }
}
