import { createRemoteJWKSet, errors, jwtVerify } from "jose";
import { sql } from "kysely";
import { type Caller, type Database, PREPARED } from "#actions/common";
import { IMPERSONATION_HEADER } from "#domain/tenancy";
import { findApiToken, isApiToken } from "./api-tokens.ts";
import { actUnderGrant } from "./impersonation-grant.ts";
import { membershipsOf } from "./memberships.ts";
import { needsSecondFactor } from "./second-factor.ts";

export interface TokenIssuer {
  issuer: string;
  audience: string;
  jwksUrl: string;
}

interface Bearer {
  /** Missing when the identity provider knows the person and we do not. */
  userId: string | undefined;
  expiresAt: Date;
  /** Whether a one-time code stands behind the token. */
  hasSecondFactor: boolean;
  /** Whether the token came from `gatehouse token`. */
  isOperator?: boolean;
}

export interface SignIn extends Pick<Bearer, "userId" | "expiresAt" | "isOperator"> {
  /** Missing when they hold no role in an active organisation, or are held back. */
  caller: Caller | undefined;
  /** Who they would be, had they given the one-time code that their role needs. */
  heldBack?: Caller;
}

interface Claims {
  sub: string;
  iat: number;
  exp: number;
  /** How they proved who they are (RFC 8176). */
  amr?: string[];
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
      const { payload } = await jwtVerify<Claims>(token, keys, {
        issuer,
        audience,
        algorithms: ["RS256"],
        requiredClaims: ["sub", "iat", "exp"],
      });
      const identity = await database
        .selectFrom("private.user_identity")
        .innerJoin("user", "user.id", "user_id")
        // A token's time is in whole seconds, so one from the same second must pass.
        .select(["user_id", sql<Date | null>`date_trunc('second', signed_out_at)`.as("since")])
        .where("issuer", "=", issuer)
        .where("subject", "=", payload.sub)
        .modifyEnd(PREPARED)
        .executeTakeFirst();
      if (identity?.since && payload.iat * 1000 < identity.since.getTime()) return undefined;
      return {
        userId: identity?.user_id,
        expiresAt: new Date(payload.exp * 1000),
        hasSecondFactor: payload.amr?.includes("otp") ?? false,
      };
    } catch (error) {
      if (isBadToken(error)) return undefined;
      throw error;
    }
  }

  return async (headers) => {
    const token = /^Bearer (\S+)$/i.exec(String(headers.authorization))?.[1];
    if (!token) return undefined;
    const usesApiToken = isApiToken(token) || undefined;
    const bearer = await (usesApiToken ? findApiToken(database, token) : findAccessToken(token));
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
    const caller = { userId, role, organisationId, reach, usesApiToken };
    if (!bearer.hasSecondFactor && (await needsSecondFactor(database, [role]))) {
      return { ...bearer, caller: undefined, heldBack: caller };
    }
    const grantId = headers[IMPERSONATION_HEADER];
    if (grantId === undefined) return { ...bearer, caller };

    const acting = await actUnderGrant(database, caller, String(grantId));
    if (!acting) return undefined;
    const expiresAt = acting.endsAt < bearer.expiresAt ? acting.endsAt : bearer.expiresAt;
    return { userId: acting.caller.userId, caller: { ...acting.caller, usesApiToken }, expiresAt };
  };
}
