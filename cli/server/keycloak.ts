import { type ServiceOptions, keycloakDirectory } from "#actions";
import type { KeycloakSettings } from "../settings.ts";
import { realmAt } from "./realm.ts";

export function keycloakFrom(
  settings: KeycloakSettings,
): Pick<ServiceOptions, "identity" | "oidc"> {
  const realm = realmAt(settings.OIDC_URL ?? settings.PUBLIC_URL);
  const url = settings.KEYCLOAK_URL ?? realm.url;
  const clientSecret = settings.KEYCLOAK_CLIENT_SECRET;
  return {
    identity: keycloakDirectory({ url, realm: realm.realm, issuer: realm.issuer, clientSecret }),
    oidc: { ...realm, scopes: settings.OIDC_SCOPES, jwksUrl: realmAt(url).jwksUrl },
  };
}
