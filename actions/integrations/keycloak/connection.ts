import type KeycloakAdminClient from "@keycloak/keycloak-admin-client";

export interface KeycloakOptions {
  /** Where this service reaches Keycloak, which need not be where browsers do. */
  url: string;
  realm: string;
  issuer: string;
  clientSecret: string;
}

/** Declared in deploy/gatehouse-realm.json. */
const SERVICE_CLIENT = "gatehouse-service";

/** A caller may be holding row locks, so a silent Keycloak must not keep it for long. */
const TIMEOUT_MS = 10_000;

type Grant =
  | { grantType: "client_credentials" }
  | { grantType: "password"; username: string; password: string };

/** A client with a token of its own, since changes to accounts are too rare to need a cache. */
export async function connectToKeycloak(
  { url, realm, clientSecret }: KeycloakOptions,
  grant: Grant = { grantType: "client_credentials" },
): Promise<KeycloakAdminClient> {
  // Loaded late, so that a server with no Keycloak does not pay for it.
  const { default: Client } = await import("@keycloak/keycloak-admin-client");
  const client = new Client({ baseUrl: url, realmName: realm, timeout: TIMEOUT_MS });
  await client.auth({ ...grant, clientId: SERVICE_CLIENT, clientSecret });
  return client;
}

/** The HTTP status with which Keycloak refused, if that is what this error is. */
export function statusOf(error: unknown): number | undefined {
  const response = error instanceof Error && "response" in error ? error.response : undefined;
  return response instanceof Response ? response.status : undefined;
}
