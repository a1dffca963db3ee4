import { Refusal } from "#domain/common";
import { parseUrl } from "./addresses.ts";

export const AUTH_TYPE_LABELS = {
  none: "No login",
  form: "Sign-in form",
  basic: "HTTP basic authentication",
  cookie: "Session cookie",
} as const;

export type AuthType = keyof typeof AUTH_TYPE_LABELS;

export const AUTH_TYPES = Object.keys(AUTH_TYPE_LABELS) as AuthType[];

export type Login =
  | { type: "basic"; username: string; password: string }
  | { type: "form"; loginUrl: string; username: string; password: string }
  | { type: "cookie"; cookie: string };

/** The part of a login that is no secret. */
export interface AuthData {
  loginUrl: string;
}

/** A sign-in page's whole address. It must be on the target's site, which alone has consent. */
function loginPageOn(targetUrl: string, typed: string): string {
  const { origin, protocol, host } = new URL(targetUrl);
  const withScheme = typed.toLowerCase().startsWith(host) ? `${protocol}//${typed}` : typed;
  const page = parseUrl(typed.startsWith("/") ? origin + typed : withScheme);
  if (page?.href.startsWith(`${origin}/`)) return page.href;
  throw new Refusal(
    `The sign-in page must be on ${origin}, like ${origin}/login.`,
    "invalid-input",
  );
}

type TypedLogin = Partial<Record<"loginUrl" | "username" | "password" | "cookie", string | null>>;

/** Keeps only the parts that the type of login uses. */
export function loginFrom(
  targetUrl: string,
  { authType: type, ...typed }: TypedLogin & { authType: AuthType },
): Login | undefined {
  const account = { username: typed.username ?? "", password: typed.password ?? "" };
  switch (type) {
    case "none":
      return undefined;
    case "cookie":
      return { type, cookie: typed.cookie ?? "" };
    case "form":
      return { type, loginUrl: loginPageOn(targetUrl, typed.loginUrl ?? ""), ...account };
    case "basic":
      if (!account.username.includes(":")) return { type, ...account };
      throw new Refusal(
        "A user name for basic authentication cannot hold a colon.",
        "invalid-input",
      );
  }
}
