import { Refusal } from "#domain/common";
import type { Destination } from "../guard/guard.ts";
import { type Reply, redirectOf, requestAt } from "../guard/request.ts";

const MOST_REDIRECTS = 8;
const PAGE = { mostBytes: 5 * 1024 ** 2, seconds: 30 };

/** A web application that has passed the guard. Nothing outside its origin is ever asked. */
export interface Site {
  url: URL;
  destination: Destination;
  /** What marks a request as signed in. No scanner is ever given these. */
  authorization?: string;
  cookies: Map<string, string>;
  /** Where a form signs in. The scanner may not post to it, which could end the session. */
  signInPath?: string;
}

export function readCookies(header = ""): [name: string, value: string][] {
  return header.split(";").flatMap((pair): [string, string][] => {
    const [name = "", ...value] = pair.trim().split("=");
    return name && value.length > 0 ? [[name, value.join("=")]] : [];
  });
}

export function isSignedIn({ authorization, cookies }: Site): boolean {
  return authorization !== undefined || cookies.size > 0;
}

/** `newer` is a Cookie header whose values win, since a site may renew its session. */
export function credentialsOf(
  { authorization, cookies }: Site,
  newer?: string,
): Record<string, string> {
  const pairs = [...new Map([...cookies, ...readCookies(newer)])];
  const cookie = pairs.map((pair) => pair.join("=")).join("; ");
  return { ...(authorization && { authorization }), ...(cookie && { cookie }) };
}

export interface Visit extends Reply {
  /** Where the redirects ended. */
  url: URL;
  cookies: Map<string, string>;
}

/** Opens a page, or posts a form to it, as a browser would. */
export async function visit(
  site: Site,
  page: URL,
  signal: AbortSignal,
  form?: URLSearchParams,
): Promise<Visit> {
  const { origin } = site.url;
  const cookies = new Map(site.cookies);
  let [url, body] = [page, form?.toString()];
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects += 1) {
    if (url.origin !== origin) {
      throw new Refusal(
        `It leads to ${url.origin}, which is not the target. Add that address instead.`,
      );
    }
    const posting = body && {
      "content-type": "application/x-www-form-urlencoded",
      origin,
      referer: page.href,
    };
    const headers = { ...credentialsOf({ ...site, cookies }), ...posting };
    const method = body ? "POST" : "GET";
    const reply = await requestAt(site.destination, url, {
      ...PAGE,
      method,
      headers,
      body,
      signal,
    });
    for (const line of reply.headers["set-cookie"] ?? []) {
      for (const [name, value] of readCookies(line.split(";")[0])) cookies.set(name, value);
    }
    const next = redirectOf(reply, url);
    if (!next) return { ...reply, url, cookies };
    [url, body] = [next, undefined];
  }
  throw new Refusal(`It redirects more than ${MOST_REDIRECTS} times.`);
}
