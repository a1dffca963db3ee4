import { createRemoteJWKSet, errors, jwtVerify } from "jose";
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { type Database, PREPARED } from "#actions/common";
import { type Membership, membershipList } from "./memberships.ts";

export interface TokenIssuer {
  issuer: string;
  audience: string;
  jwksUrl: string;
}

export interface AccessTokenBearer {
  /** Missing when the identity provider knows the person and we do not. */
  userId: string | undefined;
  expiresAt: Date;
  hasSecondFactor: boolean;
  memberships: Membership[];
}

interface Claims {
  sub: string;
  iat: number;
  exp: number;
  /** How they proved who they are (RFC 8176). */
  amr?: string[];
}

interface Identity {
  userId: string;
  signedOutAt: Date | null;
  memberships: Membership[];
}

/** Short, so that a key which the issuer withdraws is trusted little longer than jose keeps it. */
const VERIFIED_TOKENS = { max: 5000, ttl: 60_000 };

/** Not being able to fetch the keys is our fault, and must not sign anybody out. */
function isBadToken(error: unknown): boolean {
  const isAboutKeys =
    error instanceof errors.JWKSTimeout ||
    error instanceof errors.JWKSInvalid ||
    (error instanceof errors.JOSEError && error.code === errors.JOSEError.code);
  return error instanceof errors.JOSEError && !isAboutKeys;
}

/** Remembers only that a signature was good. What the bearer may do is never remembered. */
function createVerifier({
  issuer,
  audience,
  jwksUrl,
}: TokenIssuer): (token: string) => Promise<Claims | undefined> {
  const keys = createRemoteJWKSet(new URL(jwksUrl));
  const verified = new LRUCache<string, Claims>(VERIFIED_TOKENS);
  return async (token) => {
    const known = verified.get(token);
    if (known && known.exp * 1000 > Date.now()) return known;
    try {
      const { payload } = await jwtVerify<Claims>(token, keys, {
        issuer,
        audience,
        algorithms: ["RS256"],
        requiredClaims: ["sub", "iat", "exp"],
      });
      verified.set(token, payload);
      return payload;
    } catch (error) {
      if (isBadToken(error)) return undefined;
      throw error;
    }
  };
}

/** Finds who bears an OIDC access token, and their roles, with one statement for each request. */
export function createAccessTokenFinder(
  database: Database,
  tokenIssuer: TokenIssuer,
): (token: string) => Promise<AccessTokenBearer | undefined> {
  const verify = createVerifier(tokenIssuer);
  // A token's time is in whole seconds, so one from the same second as a sign-out must pass.
  const lookUp = sql<Identity>`
    select person.id as "userId", date_trunc('second', signed_out_at) as "signedOutAt",
      ${membershipList(sql.ref("person.id"))} as memberships
    from private.user_identity join "user" person on person.id = user_id
    where issuer = $1 and subject = $2 ${PREPARED}`.compile(database);

  return async (token) => {
    const claims = await verify(token);
    if (!claims) return undefined;
    const parameters = [tokenIssuer.issuer, claims.sub];
    const [identity] = (await database.executeQuery<Identity>({ ...lookUp, parameters })).rows;
    if (identity?.signedOutAt && claims.iat * 1000 < identity.signedOutAt.getTime()) {
      return undefined;
    }
    return {
      userId: identity?.userId,
      expiresAt: new Date(claims.exp * 1000),
      hasSecondFactor: claims.amr?.includes("otp") ?? false,
      memberships: identity?.memberships ?? [],
    };
  };
}
