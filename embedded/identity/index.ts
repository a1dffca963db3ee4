export { createIdentity, type Identity, type IdentityOptions } from "./identity.ts";
export { AUDIENCE, CLIENT_ID, JWKS_PATH, PROTOCOL_PATH, REALM, REALM_PATH } from "./realm.ts";
export { installSchema } from "./schema.ts";
export type { SignInEvent } from "./sign-in-routes.ts";
