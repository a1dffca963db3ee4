import type { Server } from "node:http";
import type { FastifyPluginAsync, FastifyPluginCallback } from "fastify";
import { BUNDLE_DIRECTORY } from "../paths.ts";
import type { Lifetime } from "../server/lifetime.ts";
import type { StartSettings } from "../settings.ts";
import { ensureBundle } from "./bundle.ts";
import { bundleRoutes } from "./bundle-routes.ts";
import { contentSecurityPolicy } from "./content-security-policy.ts";
import { startHotReload } from "./hot-reload.ts";

export interface WebApp {
  routes: FastifyPluginAsync | FastifyPluginCallback;
  hotReloadSockets?: Server;
}

export async function prepareWebApp(
  lifetime: Lifetime,
  hotReload: boolean,
  { ANALYTICS_SCRIPT_URL, TOUR_SCRIPT_URL }: StartSettings,
): Promise<WebApp> {
  if (hotReload) return lifetime.own(await startHotReload());
  await ensureBundle(lifetime.signal);
  const scriptUrls = [ANALYTICS_SCRIPT_URL, TOUR_SCRIPT_URL].filter((url) => url !== undefined);
  return { routes: bundleRoutes(BUNDLE_DIRECTORY, contentSecurityPolicy(scriptUrls)) };
}
