import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyPluginAsync } from "fastify";
import { filesUnder } from "./files.ts";
import { isForWebApp, NOT_FOUND } from "./page-requests.ts";

async function inlineScriptHashes(directory: string): Promise<string[]> {
  const pages = (await filesUnder(directory)).filter((file) => file.endsWith(".html"));
  const markup = await Promise.all(pages.map((page) => readFile(page, "utf8")));
  return [...markup.join("").matchAll(/<script[^>]*>([^]*?)<\/script>/g)].flatMap(([, script]) =>
    script ? [`'sha256-${createHash("sha256").update(script).digest("base64")}'`] : [],
  );
}

async function contentSecurityPolicy(directory: string): Promise<string> {
  return [
    "default-src 'self'",
    ["script-src 'self'", ...(await inlineScriptHashes(directory))].join(" "),
    // Mantine writes its theme into style elements and attributes.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join("; ");
}

/** Serves a built bundle, with its index page for every path that the app routes itself. */
export function bundleRoutes(directory: string): FastifyPluginAsync {
  return async (app) => {
    const policy = await contentSecurityPolicy(directory);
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
        response.setHeader("content-security-policy", policy);
      },
    });

    app.setNotFoundHandler((request, reply) =>
      isForWebApp(request) ? reply.sendFile("index.html") : reply.code(404).send(NOT_FOUND),
    );
  };
}
