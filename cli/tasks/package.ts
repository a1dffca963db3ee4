import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { compileInto } from "../compiled.mjs";
import { ROOT } from "../paths.ts";
import { ensureBundle } from "../web/bundle.ts";

const PROGRAM_DIRECTORY = path.join(ROOT, "dist");

/**
 * Builds all that a package needs, so that it never writes to its own folder. The prepare script
 * runs this only where npm sets `npm_package_resolved`: for npm pack, and an install from git.
 */
export async function run(): Promise<void> {
  await ensureBundle();
  await rm(PROGRAM_DIRECTORY, { recursive: true, force: true });
  await mkdir(PROGRAM_DIRECTORY);
  await compileInto(PROGRAM_DIRECTORY, path.join(ROOT, "cli/program.ts"));
}
