import { createServer, type Server } from "node:http";
import type { FastifyPluginCallback } from "fastify";
import { VITE_CONFIG } from "../paths.ts";
import type { Part } from "../server/lifetime.ts";
import { isForWebApp, NOT_FOUND } from "./page-requests.ts";

interface HotReload extends Part {
  routes: FastifyPluginCallback;
  hotReloadSockets: Server;
}

/** Serves the web app from its source through Vite, on the same origin as everything else. */
export async function startHotReload(): Promise<HotReload> {
  // It never listens: Vite's sockets are passed to it from the one public port.
  const hotReloadSockets = createServer();
  const { createServer: createVite } = await import("vite");
  const vite = await createVite({
    configFile: VITE_CONFIG,
    clearScreen: false,
    server: { middlewareMode: true, hmr: { server: hotReloadSockets } },
  });

  const routes: FastifyPluginCallback = (app, _options, done) => {
    app.setNotFoundHandler((request, reply) => {
      // Vite puts inline scripts in the page.
      reply.raw.removeHeader("content-security-policy");
      if (isForWebApp(request)) vite.middlewares(request.raw, reply.hijack().raw);
      else reply.code(404).send(NOT_FOUND);
    });
    done();
  };
  return { routes, hotReloadSockets, close: () => vite.close() };
}
