import { createRemoteJWKSet, errors, jwtVerify } from "jose";
import type { Caller, Database } from "#actions/common";
import { IMPERSONATION_HEADER } from "#domain/tenancy";
import { findApiToken, isApiToken } from "./api-tokens.ts";
import { actUnderGrant } from "./impersonation-grant.ts";
import { membershipsOf } from "./memberships.ts";

export interface TokenIssuer {
  issuer: string;
  audience: string;
  jwksUrl: string;
}

interface Bearer {
  /** Missing when the identity provider knows the person and we do not. */
  userId: string | undefined;
  expiresAt: Date;
}

export interface SignIn extends Bearer {
  /** Missing when they hold no role in an active organisation. */
  caller: Caller | undefined;
}

/** Request headers, with lower-case names. */
type Headers = Record<string, string | string[] | undefined>;

/** Resolves to undefined for a token, role or organisation that is not the sender's to use. */
export type Authenticate = (headers: Headers) => Promise<SignIn | undefined>;

/** Not being able to fetch the keys is our fault, and must not sign anybody out. */
function isBadToken(error: unknown): boolean {
  const isAboutKeys =
    error instanceof errors.JWKSTimeout ||
    error instanceof errors.JWKSInvalid ||
    (error instanceof errors.JOSEError && error.code === errors.JOSEError.code);
  return error instanceof errors.JOSEError && !isAboutKeys;
}

export function createAuthenticator(
  database: Database,
  { issuer, audience, jwksUrl }: TokenIssuer,
): Authenticate {
  const keys = createRemoteJWKSet(new URL(jwksUrl));

  async function findAccessToken(token: string): Promise<Bearer | undefined> {
    try {
      const { payload } = await jwtVerify<{ sub: string; exp: number }>(token, keys, {
        issuer,
        audience,
        algorithms: ["RS256"],
        requiredClaims: ["sub", "exp"],
      });
      const identity = await database
        .selectFrom("private.user_identity")
        .select("user_id")
        .where("issuer", "=", issuer)
        .where("subject", "=", payload.sub)
        .executeTakeFirst();
      return { userId: identity?.user_id, expiresAt: new Date(payload.exp * 1000) };
    } catch (error) {
      if (isBadToken(error)) return undefined;
      throw error;
    }
  }

  return async (headers) => {
    const token = /^Bearer (\S+)$/i.exec(String(headers.authorization))?.[1];
    if (!token) return undefined;
    const bearer = await (isApiToken(token)
      ? findApiToken(database, token)
      : findAccessToken(token));
    if (!bearer) return undefined;

    const { userId } = bearer;
    const wantedRole = headers["x-hasura-role"];
    const wantedOrganisation = headers["x-hasura-organisation-id"];
    const membership = (userId ? await membershipsOf(database, userId) : []).find(
      ({ isActive, role, organisationId }) =>
        isActive &&
        (wantedRole ?? role) === role &&
        (wantedOrganisation ?? organisationId) === organisationId,
    );
    if (!userId || !membership) {
      return (wantedRole ?? wantedOrganisation) ? undefined : { ...bearer, caller: undefined };
    }
    const { role, organisationId, reach } = membership;
    const caller = { userId, role, organisationId, reach };
    const grantId = headers[IMPERSONATION_HEADER];
    if (grantId === undefined) return { ...bearer, caller };

    const acting = await actUnderGrant(database, caller, String(grantId));
    if (!acting) return undefined;
    const expiresAt = acting.endsAt < bearer.expiresAt ? acting.endsAt : bearer.expiresAt;
    return { userId: acting.caller.userId, caller: acting.caller, expiresAt };
  };
}
