import Provider, {
  type Account,
  type ClientMetadata,
  type Configuration,
  errors,
  type KoaContextWithOIDC,
} from "oidc-provider";
import type pg from "pg";
import { findProfile } from "./accounts.ts";
import { postgresAdapter } from "./adapter.ts";
import type { Installation } from "./installation.ts";
import { problemOf, problemPage, signOutPage } from "./pages/notices.ts";
import { AUDIENCE, CLIENT_ID, PROTOCOL_PATH, REALM_PATH, SIGN_IN_PATH } from "./realm.ts";
import { shapeRefreshTokensAsJwts } from "./refresh-tokens.ts";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const SIGN_IN_LIFE = 12 * HOUR;
const SCOPES = "openid email profile";
const RESOURCE = `urn:${AUDIENCE}`;

export interface ProviderOptions {
  pool: pg.Pool;
  installation: Installation;
  publicUrl: string;
  firmName: string;
}

type Grant = InstanceType<Provider["Grant"]>;

function webClient(publicUrl: string): ClientMetadata {
  return {
    client_id: CLIENT_ID,
    token_endpoint_auth_method: "none",
    grant_types: ["authorization_code", "refresh_token"],
    redirect_uris: ["/", "/home", "/silent-check-sso.html"].map((path) => publicUrl + path),
    post_logout_redirect_uris: [`${publicUrl}/`],
  };
}

async function findAccount(pool: pg.Pool, subject: string): Promise<Account | undefined> {
  const profile = await findProfile(pool, subject);
  if (!profile) return undefined;
  return {
    accountId: subject,
    claims: () => ({
      sub: subject,
      email: profile.email,
      preferred_username: profile.email,
      name: `${profile.givenName} ${profile.familyName}`,
      given_name: profile.givenName,
      family_name: profile.familyName,
    }),
  };
}

/** The only client is the portal itself, so nobody is asked to consent to it. */
async function grantWithoutConsent({ oidc }: KoaContextWithOIDC): Promise<Grant> {
  const grantId = oidc.session?.grantIdFor(CLIENT_ID);
  const existing = grantId ? await oidc.provider.Grant.find(grantId) : undefined;
  if (existing) return existing;

  const grant = new oidc.provider.Grant({
    clientId: CLIENT_ID,
    accountId: oidc.session?.accountId,
  });
  grant.addOIDCScope(SCOPES);
  grant.addResourceScope(RESOURCE, SCOPES);
  await grant.save();
  return grant;
}

/** Counted from when the password was given, so that reloading does not prolong a sign-in. */
function secondsLeft(signedInAt: number | undefined): number {
  if (!signedInAt) return HOUR;
  return Math.max(1, signedInAt + SIGN_IN_LIFE - Math.floor(Date.now() / 1000));
}

function features(firmName: string): Configuration["features"] {
  return {
    devInteractions: { enabled: false },
    pushedAuthorizationRequests: { enabled: false },
    userinfo: { enabled: false },
    resourceIndicators: {
      defaultResource: () => RESOURCE,
      useGrantedResource: () => true,
      getResourceServerInfo(_context, resource) {
        if (resource !== RESOURCE) throw new errors.InvalidTarget();
        return { scope: SCOPES, audience: AUDIENCE, accessTokenFormat: "jwt" };
      },
    },
    rpInitiatedLogout: {
      logoutSource(context, form) {
        const { entities, session } = context.oidc;
        const hint = entities.IdTokenHint as { payload: { sub?: string } } | undefined;
        // Without the person's own token, another site may have sent them here: so ask first.
        const isConfirmed = hint?.payload.sub === session?.accountId;
        context.body = signOutPage(firmName, form, isConfirmed);
      },
      postLogoutSuccessSource: (context) => context.redirect("/"),
    },
  };
}

/** With the prefix, a browser takes these cookies from no page that came over plain HTTP. */
function cookieNames(publicUrl: string): Record<"session" | "interaction" | "resume", string> {
  const prefix = publicUrl.startsWith("https:") ? "__Secure-" : "_";
  return {
    session: `${prefix}session`,
    interaction: `${prefix}interaction`,
    resume: `${prefix}interaction_resume`,
  };
}

export function createProvider(options: ProviderOptions): Provider {
  const { pool, installation, publicUrl, firmName } = options;
  const provider = new Provider(installation.issuer, {
    adapter: (model) => postgresAdapter(pool, model),
    jwks: { keys: [installation.signingKey] },
    cookies: {
      keys: [installation.cookieKey],
      names: cookieNames(publicUrl),
      long: { httpOnly: true, sameSite: "lax", path: REALM_PATH },
      short: { httpOnly: true, sameSite: "lax" },
    },
    clients: [webClient(publicUrl)],
    clientBasedCORS: (_context, origin) => origin === publicUrl,
    responseTypes: ["code"],
    pkce: { methods: ["S256"], required: () => true },
    scopes: SCOPES.split(" "),
    claims: {
      email: ["email"],
      profile: ["name", "given_name", "family_name", "preferred_username"],
    },
    conformIdTokenClaims: false,
    findAccount: (_context, subject) => findAccount(pool, subject),
    loadExistingGrant: grantWithoutConsent,
    extraTokenClaims({ oidc: { entities } }) {
      // The portal learns from this whether a one-time code was given.
      return { amr: (entities.AuthorizationCode ?? entities.RefreshToken)?.amr };
    },
    issueRefreshToken: () => true,
    // With rotation, one reply lost to a dropped connection would sign the person out.
    rotateRefreshToken: false,
    features: features(firmName),
    interactions: { url: (_context, { uid }) => `${SIGN_IN_PATH}/${uid}` },
    routes: {
      authorization: `${PROTOCOL_PATH}/auth`,
      token: `${PROTOCOL_PATH}/token`,
      end_session: `${PROTOCOL_PATH}/logout`,
      jwks: `${PROTOCOL_PATH}/certs`,
    },
    ttl: {
      AccessToken: 5 * MINUTE,
      IdToken: 5 * MINUTE,
      Interaction: HOUR,
      RefreshToken: SIGN_IN_LIFE,
      Session: (_context, session) => secondsLeft(session.loginTs),
      Grant: 7 * 24 * HOUR,
    },
    renderError(context, _output, error) {
      context.type = "html";
      context.body = problemPage(firmName, problemOf(error));
    },
  });
  // The routes set the forwarding headers from the public URL, whatever the client sent.
  provider.proxy = true;
  shapeRefreshTokensAsJwts(provider);
  return provider;
}
