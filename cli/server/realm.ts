import { AUDIENCE, CLIENT_ID, JWKS_PATH, REALM, REALM_PATH } from "#embedded/identity";

type Realm = Record<
  "url" | "realm" | "clientId" | "scopes" | "issuer" | "audience" | "jwksUrl",
  string
>;

/** Keycloak and the embedded provider use the same names and paths, under the given address. */
export function realmAt(url: string): Realm {
  return {
    url,
    realm: REALM,
    clientId: CLIENT_ID,
    scopes: "openid email profile",
    issuer: url + REALM_PATH,
    audience: AUDIENCE,
    jwksUrl: url + JWKS_PATH,
  };
}
