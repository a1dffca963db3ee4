import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { servePage } from "./scan-servers.ts";

export const MEMBER = { username: "dana", password: "p%ss: wörd&1" };
export const SESSION_COOKIE = "session=a-secret-session";

const FORM = `<form method="post"><input type="hidden" name="token" value="t1">
  <input name="user"><input type="password" name="pass"></form>`;

/** The practice site behind a sign-in form, which is at /in. */
export function membersSite() {
  return createServer(async (request, response) => {
    const { url, method, headers } = request;
    if (url !== "/in") {
      const isMember = headers.cookie?.includes(SESSION_COOKIE);
      return isMember ? servePage(request, response) : response.writeHead(401).end();
    }
    const expected = new URLSearchParams({
      token: "t1",
      user: MEMBER.username,
      pass: MEMBER.password,
    });
    const isRight =
      method === "POST" &&
      headers.cookie === "visit=1" &&
      (await text(request)) === String(expected);
    if (isRight)
      return response.writeHead(303, { location: "/", "set-cookie": SESSION_COOKIE }).end();
    return response
      .writeHead(200, { "content-type": "text/html", "set-cookie": "visit=1" })
      .end(FORM);
  });
}
