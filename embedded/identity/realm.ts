export const REALM = "gatehouse";
export const CLIENT_ID = "gatehouse-web";
export const AUDIENCE = "gatehouse";

// keycloak-js builds these paths itself, so they must be Keycloak's.
export const REALM_PATH = `/realms/${REALM}`;
export const PROTOCOL_PATH = "/protocol/openid-connect";
export const JWKS_PATH = `${REALM_PATH}${PROTOCOL_PATH}/certs`;

export const SIGN_IN_PATH = `${REALM_PATH}/sign-in`;
export const RESOURCES_PATH = `${REALM_PATH}/resources`;
