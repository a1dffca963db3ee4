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

/** A sign-in page's whole address. Undefined off the target's site, which alone has consent. */
export function loginPageOn(targetUrl: string, typed: string): string | undefined {
  const { origin, protocol, host } = new URL(targetUrl);
  const isPath = typed.startsWith("/");
  const lacksScheme = typed.toLowerCase().startsWith(host);
  const page = parseUrl(isPath ? origin + typed : lacksScheme ? `${protocol}//${typed}` : typed);
  return page?.href.startsWith(`${origin}/`) ? page.href : undefined;
}
