import { randomBytes, scryptSync } from "node:crypto";
import { sqlOne } from "./database.ts";

export interface NewAccount {
  email: string;
  password: string;
  givenName: string;
  familyName: string;
}

export interface SignInAccount {
  issuer: string;
  subject: string;
}

/** A hash states its own cost. The product's is made to be slow, and a test's password is public. */
function quickHash(password: string): string {
  const cost = { N: 16, r: 8, p: 1 };
  const salt = randomBytes(16);
  const key = scryptSync(password, salt, 32, cost);
  const parts = [cost.N, cost.r, cost.p, salt.toString("base64"), key.toString("base64")];
  return ["scrypt", ...parts].join("$");
}

/** Makes an account that can sign in. Tests touch the identity provider only through this. */
export function createAccount(account: NewAccount): Promise<SignInAccount> {
  return sqlOne(
    `insert into identity.account (email, password_hash, given_name, family_name)
     values (lower($1), $2, $3, $4)
     returning subject, (select issuer from identity.installation)`,
    [account.email, quickHash(account.password), account.givenName, account.familyName],
  );
}
