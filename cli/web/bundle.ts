import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import zlib from "node:zlib";
import { withLock } from "#embedded/postgres";
import { printProgress } from "../output.ts";
import { BUNDLE_DIRECTORY, CACHE_DIRECTORY, programIn, ROOT, VITE_CONFIG } from "../paths.ts";
import { filesUnder } from "../files.ts";
import { fingerprintInputs } from "./fingerprint.ts";

const FINGERPRINT_FILE = ".fingerprint";
const STAGING_DIRECTORY = path.join(CACHE_DIRECTORY, "web-bundle");
const COMPRESSIBLE = /\.(js|css|html|svg|json)$/;
/** The top quality, 11, takes many times longer. */
const BROTLI = { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 9 } };

const gzip = promisify(zlib.gzip);
const brotli = promisify(zlib.brotliCompress);

async function isBuiltFrom(fingerprint: string): Promise<boolean> {
  const file = path.join(BUNDLE_DIRECTORY, FINGERPRINT_FILE);
  return fingerprint === (await readFile(file, "utf8").catch(() => ""));
}

async function runVite(signal: AbortSignal | undefined): Promise<void> {
  const args = ["build", "--outDir", STAGING_DIRECTORY, "--emptyOutDir", "--logLevel", "warn"];
  const vite = spawn(process.execPath, [programIn("vite", "bin/vite.js"), ...args], {
    cwd: ROOT,
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", 2, 2],
    signal,
  });
  await once(vite, "exit");
  if (vite.exitCode !== 0) throw new Error("The web app did not build.");
}

async function writeCompressedCopies(file: string): Promise<void> {
  const content = await readFile(file);
  await writeFile(`${file}.gz`, await gzip(content, { level: 9 }));
  await writeFile(`${file}.br`, await brotli(content, BROTLI));
}

/** Builds to one side and then swaps, so that a server already running never loses its files. */
async function build(fingerprint: string, signal: AbortSignal | undefined): Promise<void> {
  printProgress("Building the web app");
  await runVite(signal);
  const files = await filesUnder(STAGING_DIRECTORY);
  await Promise.all(files.filter((file) => COMPRESSIBLE.test(file)).map(writeCompressedCopies));
  await writeFile(path.join(STAGING_DIRECTORY, FINGERPRINT_FILE), fingerprint);
  await rm(BUNDLE_DIRECTORY, { recursive: true, force: true });
  await rename(STAGING_DIRECTORY, BUNDLE_DIRECTORY);
}

/** Builds the web bundle unless it is up to date. Of several processes, only the first builds. */
export async function ensureBundle(signal?: AbortSignal): Promise<void> {
  // A package has the bundle, and nothing to build it from.
  if (!existsSync(VITE_CONFIG)) return;
  if (await isBuiltFrom(await fingerprintInputs(ROOT))) return;
  await withLock(path.join(CACHE_DIRECTORY, "web-bundle-lock"), async () => {
    const fingerprint = await fingerprintInputs(ROOT);
    if (!(await isBuiltFrom(fingerprint))) await build(fingerprint, signal);
  });
}
