import type Provider from "oidc-provider";

const encode = (part: object): string => Buffer.from(JSON.stringify(part)).toString("base64url");
const JWT_PREFIX = `${encode({ alg: "none" })}.${encode({ typ: "Refresh" })}.`;

function hasRefreshToken(body: unknown): body is { refresh_token: string } {
  if (typeof body !== "object" || body === null) return false;
  return "refresh_token" in body && typeof body.refresh_token === "string";
}

/**
 * keycloak-js decodes a refresh token as a JWT, and oidc-provider's are opaque. So each goes out
 * behind a constant header and payload, which are dropped when it comes back.
 */
export function shapeRefreshTokensAsJwts(provider: Provider): void {
  provider.use(async (context, next) => {
    await next();
    const body: unknown = context.body;
    if (hasRefreshToken(body)) body.refresh_token = JWT_PREFIX + body.refresh_token;
  });

  const { RefreshToken } = provider;
  const find = RefreshToken.find.bind(RefreshToken);
  Object.assign(RefreshToken, {
    find: (token: string, options?: { ignoreExpiration?: boolean }) =>
      find(token.replace(JWT_PREFIX, ""), options),
  });
}
