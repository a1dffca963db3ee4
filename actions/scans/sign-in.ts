import { type Site, readCookies, visit } from "#actions/scanners";
import { Refusal } from "#domain/common";
import type { Login } from "#domain/scan-targets";
import { fillLoginForm } from "./login-form.ts";

async function throughForm(
  site: Site,
  login: Extract<Login, { type: "form" }>,
  signal: AbortSignal,
): Promise<Site> {
  const page = await visit(site, new URL(login.loginUrl), signal);
  const form = fillLoginForm(page.body, login);
  if (!form || !URL.canParse(form.action, page.url.href)) {
    throw new Refusal(
      `There is no sign-in form at ${login.loginUrl}. If a script draws it, use a cookie instead.`,
    );
  }
  const action = new URL(form.action, page.url);
  const { status, body, cookies } = await visit(
    { ...site, cookies: page.cookies },
    action,
    signal,
    form.fields,
  );
  if (status >= 400 || cookies.size === 0 || fillLoginForm(body, login)) {
    throw new Refusal("It did not accept the login.");
  }
  return { ...site, cookies, signInPath: action.pathname };
}

/** The site as the target's login sees it. */
export async function signIn(
  site: Site,
  login: Login | undefined,
  signal: AbortSignal,
): Promise<Site> {
  switch (login?.type) {
    case "basic": {
      const encoded = Buffer.from(`${login.username}:${login.password}`).toString("base64");
      return { ...site, authorization: `Basic ${encoded}` };
    }
    case "cookie":
      return { ...site, cookies: new Map(readCookies(login.cookie)) };
    case "form":
      return throughForm(site, login, signal);
    default:
      return site;
  }
}
