import { randomBytes, scryptSync } from "node:crypto";
import { type KeycloakOptions, connectToKeycloak } from "#actions/integrations";
import { sql, sqlOne } from "./database.ts";
import { keycloakUnderTest } from "./product.ts";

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

/** Tests touch the identity provider only through this. */
interface IdentityAdapter {
  /** Makes an account that can sign in. */
  createAccount(account: NewAccount): Promise<SignInAccount>;
  /** Undefined if there is no such account. */
  isEnabled(email: string): Promise<boolean | undefined>;
}

/** A hash states its own cost. The product's is made to be slow, and a test's password is public. */
function quickHash(password: string): string {
  const cost = { N: 16, r: 8, p: 1 };
  const salt = randomBytes(16);
  const key = scryptSync(password, salt, 32, cost);
  const parts = [cost.N, cost.r, cost.p, salt.toString("base64"), key.toString("base64")];
  return ["scrypt", ...parts].join("$");
}

const builtIn: IdentityAdapter = {
  createAccount: (account) =>
    sqlOne(
      `insert into identity.account (email, password_hash, given_name, family_name)
       values (lower($1), $2, $3, $4)
       returning subject, (select issuer from identity.installation)`,
      [account.email, quickHash(account.password), account.givenName, account.familyName],
    ),
  async isEnabled(email) {
    const query = "select is_enabled from identity.account where email = $1";
    return (await sql<{ is_enabled: boolean }>(query, [email]))[0]?.is_enabled;
  },
};

function keycloak(options: KeycloakOptions): IdentityAdapter {
  return {
    async createAccount({ email, password, givenName, familyName }) {
      const { users } = await connectToKeycloak(options);
      const { id } = await users.create({
        username: email,
        email,
        firstName: givenName,
        lastName: familyName,
        enabled: true,
        credentials: [{ type: "password", value: password }],
      });
      return { issuer: options.issuer, subject: id };
    },
    async isEnabled(email) {
      const { users } = await connectToKeycloak(options);
      const [user] = await users.find({ email, exact: true });
      return user?.enabled;
    },
  };
}

export function identityProvider(): IdentityAdapter {
  const options = keycloakUnderTest();
  return options ? keycloak(options) : builtIn;
}
