import type { onRequestHookHandler } from "fastify";
import { isLoopback } from "../settings.ts";

/**
 * To a browser, localhost and 127.0.0.1 are different sites, and sign-in belongs to only one.
 * So a page opened under the other name moves to the public URL. API calls stay where they are.
 */
export function redirectLoopbackAliases(publicUrl: string): onRequestHookHandler {
  const { hostname } = new URL(publicUrl);
  return (request, reply, done) => {
    const isPageLoad = request.method === "GET" && request.headers["sec-fetch-dest"] === "document";
    const isAlias =
      request.hostname !== hostname && isLoopback(request.hostname) && isLoopback(hostname);
    if (isPageLoad && isAlias) reply.redirect(publicUrl + request.url, 307);
    else done();
  };
}
