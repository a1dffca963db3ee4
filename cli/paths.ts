import { createRequire } from "node:module";
import path from "node:path";

/** The checkout, or the installed package. */
export const ROOT = path.resolve(import.meta.dirname, "..");

export const MIGRATIONS_DIRECTORY = path.join(ROOT, "migrations/default");
export const METADATA_DIRECTORY = path.join(ROOT, "hasura/metadata");
export const VITE_CONFIG = path.join(ROOT, "vite.config.ts");
export const BUNDLE_DIRECTORY = path.join(ROOT, "web/dist");
export const CACHE_DIRECTORY = path.join(ROOT, ".cache");

/** A script inside a dependency, wherever npm has put that. */
export function programIn(dependency: string, script: string): string {
  const manifest = createRequire(import.meta.url).resolve(`${dependency}/package.json`);
  return path.join(path.dirname(manifest), script);
}
