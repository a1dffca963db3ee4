// Loading TypeScript file by file takes longer than most commands do, so a compiled copy is kept.
import { readFileSync, statSync } from "node:fs";
import {
  mkdir,
  mkdtemp,
  readdir,
  readFile,
  realpath,
  rename,
  rm,
  writeFile,
} from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";

const OLDEST_NODE = "node20.19";
const RECORD = "latest.json";
const SETTINGS_FILES = ["package.json", "tsconfig.json"];
/** A server that is still starting from an earlier copy must not lose it. */
const KEEP_MS = 24 * 60 * 60 * 1000;

function stampOf(file) {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats && `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

function findFresh(folder, entry) {
  try {
    const { program, stamps } = JSON.parse(readFileSync(path.join(folder, RECORD), "utf8"));
    const isUnchanged = Object.entries(stamps).every(([file, stamp]) => stampOf(file) === stamp);
    return entry in stamps && isUnchanged && stampOf(program) ? program : undefined;
  } catch {
    return undefined;
  }
}

/** Code for each part of a source's `import.meta`, as seen from a copy in `outdir`. */
function placeOf(file, outdir) {
  const steps = path.relative(outdir, file).split(path.sep).map(encodeURIComponent);
  const url = `new URL(${JSON.stringify(steps.join("/"))}, import.meta.url)`;
  const filename = `decodeURIComponent(${url}.pathname)`;
  return { url: `${url}.href`, filename, dirname: `${filename}.replace(/\\/[^/]*$/, "")` };
}

/** Stamps each source before it is read, and lets it find the files that lie beside it. */
function sourcesPlugin(outdir, stamps) {
  async function load({ path: file }) {
    stamps[file] = stampOf(file);
    if (!file.endsWith(".ts")) return undefined;
    const place = placeOf(file, outdir);
    const contents = (await readFile(file, "utf8")).replace(
      /\bimport\.meta\.(url|dirname|filename)\b/g,
      (_, name) => `(${place[name]})`,
    );
    return { contents, loader: "ts" };
  }
  return { name: "sources", setup: (build) => build.onLoad({ filter: /./ }, load) };
}

async function removeOldCopies(folder) {
  for (const name of await readdir(folder)) {
    const copy = path.join(folder, name);
    const isOld = statSync(copy, { throwIfNoEntry: false })?.mtimeMs < Date.now() - KEEP_MS;
    if (isOld) await rm(copy, { recursive: true, force: true });
  }
}

/** Compiles `entry` and all that it imports. The copy works wherever it moves with its sources. */
export async function compileInto(outdir, entry, stamps = {}) {
  const { build, stop } = await import("esbuild");
  await build({
    entryPoints: { program: entry },
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    packages: "external",
    format: "esm",
    platform: "node",
    target: OLDEST_NODE,
    keepNames: true,
    sourcemap: true,
    sourcesContent: false,
    logLevel: "silent",
    plugins: [sourcesPlugin(await realpath(outdir), stamps)],
  }).finally(stop);
  return path.join(outdir, "program.mjs");
}

async function compile(root, folder, entry) {
  await mkdir(folder, { recursive: true });
  await removeOldCopies(folder);
  const outdir = await mkdtemp(path.join(folder, "copy-"));
  const settings = [import.meta.filename, ...SETTINGS_FILES.map((name) => path.join(root, name))];
  const stamps = Object.fromEntries(settings.map((file) => [file, stampOf(file)]));
  const program = await compileInto(outdir, entry, stamps);

  // Renamed into place, so that a command started meanwhile never reads half of it.
  await writeFile(path.join(outdir, RECORD), JSON.stringify({ program, stamps }));
  await rename(path.join(outdir, RECORD), path.join(folder, RECORD));
  return program;
}

/**
 * The URL of an up-to-date compiled copy of `entry` and all that it imports.
 * Undefined if none can be made, as in a read-only folder.
 */
export async function compiledCopy(root, entry) {
  const folder = path.join(root, ".cache/compiled", path.parse(entry).name);
  const program =
    findFresh(folder, entry) ?? (await compile(root, folder, entry).catch(() => undefined));
  return program && pathToFileURL(program).href;
}
