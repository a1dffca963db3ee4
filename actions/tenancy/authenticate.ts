import type { Caller, Database } from "#actions/common";
import { IMPERSONATION_HEADER } from "#domain/tenancy";
import { type TokenIssuer, createAccessTokenFinder } from "./access-tokens.ts";
import { findApiToken, isApiToken } from "./api-tokens.ts";
import { actUnderGrant } from "./impersonation-grant.ts";
import { type Membership, membershipsOf } from "./memberships.ts";
import { needsSecondFactor } from "./second-factor.ts";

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

/** Request headers, with lower-case names. */
type Headers = Record<string, string | string[] | undefined>;

/** Resolves to undefined for a token, role or organisation that is not the sender's to use. */
export type Authenticate = (headers: Headers) => Promise<SignIn | undefined>;

export function createAuthenticator(database: Database, tokenIssuer: TokenIssuer): Authenticate {
  const findAccessToken = createAccessTokenFinder(database, tokenIssuer);

  async function findBearer(
    token: string,
  ): Promise<(Bearer & { memberships: Membership[] }) | undefined> {
    if (!isApiToken(token)) return findAccessToken(token);
    const bearer = await findApiToken(database, token);
    return bearer && { ...bearer, memberships: await membershipsOf(database, bearer.userId) };
  }

  return async (headers) => {
    const token = /^Bearer (\S+)$/i.exec(String(headers.authorization))?.[1];
    if (!token) return undefined;
    const usesApiToken = isApiToken(token) || undefined;
    const found = await findBearer(token);
    if (!found) return undefined;

    const { memberships, ...bearer } = found;
    const { userId } = bearer;
    const wantedRole = headers["x-hasura-role"];
    const wantedOrganisation = headers["x-hasura-organisation-id"];
    const membership = memberships.find(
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
