import type { FastifyRequest } from "fastify";

const NOT_PAGES = /^\/(api|v1|internal|realms|assets)(\/|\?|$)/;

/** Whether a request that matches no route is for one of the web app's own pages. */
export function isForWebApp({ method, url }: FastifyRequest): boolean {
  return (method === "GET" || method === "HEAD") && !NOT_PAGES.test(url);
}

export const NOT_FOUND = { message: "Not found" };
