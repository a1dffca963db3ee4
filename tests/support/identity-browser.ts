import { createHash, randomBytes } from "node:crypto";
import { CLIENT_ID, PROTOCOL_PATH, REALM_PATH } from "#embedded/identity";

export interface Page {
  status: number;
  url: URL;
  text: string;
}

export interface Tokens {
  access_token: string;
  refresh_token: string;
  id_token: string;
  error?: string;
}

const SESSION_COOKIE = /^(_session|KEYCLOAK_(IDENTITY|SESSION))/;

/** Keycloak's forms go to another address than the page's, and name two fields differently. */
const KEYCLOAK_FORM = /<form [^>]*action="([^"]+\/login-actions\/[^"]+)"/;
const KEYCLOAK_FIELDS: Record<string, string> = { email: "username", code: "otp" };

/** Just enough of a browser to go through the sign-in flow in tests: cookies and redirects. */
export class TestBrowser {
  readonly #cookies = new Map<string, string>();
  readonly #verifier = randomBytes(32).toString("base64url");

  constructor(
    readonly origin: string,
    readonly headers: Record<string, string> = {},
  ) {}

  /** Follows redirects until they leave the provider. */
  async open(url: URL, form?: Record<string, string>): Promise<Page> {
    if (!url.pathname.startsWith(REALM_PATH)) return { status: 200, url, text: "" };
    const response = await fetch(url, {
      redirect: "manual",
      headers: { ...this.headers, cookie: [...this.#cookies.values()].join("; ") },
      ...(form && { method: "POST", body: new URLSearchParams(form) }),
    });
    for (const header of response.headers.getSetCookie()) {
      const [cookie = ""] = header.split(";");
      this.#cookies.set(cookie.slice(0, cookie.indexOf("=")), cookie);
    }
    const text = await response.text();
    const location = response.headers.get("location");
    return location ? this.open(new URL(location, url)) : { status: response.status, url, text };
  }

  /** The cookies with which another browser would be signed in as this one is. */
  sessionCookies(): { name: string; value: string }[] {
    return [...this.#cookies]
      .filter(([name]) => SESSION_COOKIE.test(name))
      .map(([name, cookie]) => ({ name, value: cookie.slice(name.length + 1) }));
  }

  authorise(overrides: Record<string, string> = {}): Promise<Page> {
    const query = new URLSearchParams({
      client_id: CLIENT_ID,
      redirect_uri: `${this.origin}/home`,
      response_type: "code",
      scope: "openid email profile",
      code_challenge: createHash("sha256").update(this.#verifier).digest("base64url"),
      code_challenge_method: "S256",
      ...overrides,
    });
    return this.open(this.#endpoint(`auth?${query.toString()}`));
  }

  async signIn(email: string, password: string): Promise<Page> {
    return this.submit(await this.authorise({ prompt: "login" }), { email, password });
  }

  /** Sends the form on a page of either provider. */
  submit({ url, text }: Page, form: Record<string, string>): Promise<Page> {
    const action = KEYCLOAK_FORM.exec(text)?.[1]?.replaceAll("&amp;", "&");
    if (!action) return this.open(url, form);
    const fields = Object.entries(form).map(([name, value]) => [
      KEYCLOAK_FIELDS[name] ?? name,
      value,
    ]);
    return this.open(new URL(action, url), Object.fromEntries(fields));
  }

  redeem({ url }: Page, verifier = this.#verifier): Promise<Tokens> {
    return this.#requestTokens({
      grant_type: "authorization_code",
      code: url.searchParams.get("code") ?? "",
      redirect_uri: url.origin + url.pathname,
      code_verifier: verifier,
    });
  }

  refresh({ refresh_token }: Tokens): Promise<Tokens> {
    return this.#requestTokens({ grant_type: "refresh_token", refresh_token });
  }

  async #requestTokens(form: Record<string, string>): Promise<Tokens> {
    const { text } = await this.open(this.#endpoint("token"), { client_id: CLIENT_ID, ...form });
    return JSON.parse(text) as Tokens;
  }

  #endpoint(name: string): URL {
    return new URL(`${REALM_PATH}${PROTOCOL_PATH}/${name}`, this.origin);
  }
}
