import path from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyPluginAsync } from "fastify";
import { RELAY_PAGE, RELAY_POLICY } from "./content-security-policy.ts";
import { isForWebApp, NOT_FOUND } from "./page-requests.ts";

/** Serves a built bundle, with its index page for every path that the app routes itself. */
export function bundleRoutes(directory: string, securityPolicy: string): FastifyPluginAsync {
  return async (app) => {
    const hashedAssets = path.join(directory, "assets", path.sep);

    await app.register(fastifyStatic, {
      root: directory,
      preCompressed: true,
      dotfiles: "ignore",
      cacheControl: false,
      setHeaders(response, file) {
        const isHashed = file.startsWith(hashedAssets);
        response.setHeader("cache-control", isHashed ? "max-age=31536000, immutable" : "no-cache");
        response.setHeader("vary", "accept-encoding");
        // The name may end in .br or .gz.
        const isRelay = path.basename(file).startsWith(RELAY_PAGE);
        response.setHeader("content-security-policy", isRelay ? RELAY_POLICY : securityPolicy);
      },
    });

    app.setNotFoundHandler((request, reply) =>
      isForWebApp(request) ? reply.sendFile("index.html") : reply.code(404).send(NOT_FOUND),
    );
  };
}
