import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import type { FastifyPluginAsync } from "fastify";
import { PROTOCOL_PATH, REALM_PATH, RESOURCES_PATH } from "./realm.ts";

const own = (name: string): string => path.join(import.meta.dirname, "resources", name);
const FONT = createRequire(import.meta.url).resolve(
  "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
);

const RESOURCES = [
  [`${RESOURCES_PATH}/page.css`, own("page.css"), "text/css"],
  [`${RESOURCES_PATH}/page.js`, own("page.js"), "text/javascript"],
  [`${RESOURCES_PATH}/logo.svg`, own("logo.svg"), "image/svg+xml"],
  [`${RESOURCES_PATH}/inter.woff2`, FONT, "font/woff2"],
  [`${RESOURCES_PATH}/cookie-check.js`, own("cookie-check.js"), "text/javascript"],
  [`${REALM_PATH}${PROTOCOL_PATH}/3p-cookies/step1.html`, own("cookie-check.html"), "text/html"],
] as const;

export const resourceRoutes: FastifyPluginAsync = async (app) => {
  for (const [url, file, type] of RESOURCES) {
    const content = await readFile(file);
    app.get(url, (_request, reply) =>
      reply.type(type).header("cache-control", "public, max-age=3600").send(content),
    );
  }
};
