import type { KeycloakOptions } from "#actions/integrations";

export interface Product {
  url: string;
  databaseUrl: string;
}

/** The product under test: the one that the global setup started, or the one that was named. */
export function product(): Product {
  const { GATEHOUSE_TEST_URL: url, GATEHOUSE_TEST_DATABASE_URL: databaseUrl } = process.env;
  if (!url || !databaseUrl) {
    throw new Error("Set both GATEHOUSE_TEST_URL and GATEHOUSE_TEST_DATABASE_URL, or neither.");
  }
  return { url, databaseUrl };
}

/** The product's Keycloak, unless it uses the built-in provider. */
export function keycloakUnderTest(): KeycloakOptions | undefined {
  const { GATEHOUSE_TEST_KEYCLOAK_URL: url, GATEHOUSE_TEST_KEYCLOAK_SECRET: secret } = process.env;
  if (!url) return undefined;
  if (!secret) throw new Error("GATEHOUSE_TEST_KEYCLOAK_URL needs GATEHOUSE_TEST_KEYCLOAK_SECRET.");
  const issuer = `${product().url}/realms/gatehouse`;
  return { url, realm: "gatehouse", issuer, clientSecret: secret };
}

/** The Mailpit that the product sends to, unless its mail stays in the outbox. */
export function mailpitUnderTest(): string | undefined {
  return process.env.GATEHOUSE_TEST_MAILPIT_URL || undefined;
}
