// Runs before anything is installed, so it is plain JavaScript and uses only what Node has.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { compiledCopy } from "./compiled.mjs";

const ROOT = path.resolve(import.meta.dirname, "..");
const LOCK_FILE = path.join(ROOT, "package-lock.json");
// npm writes this record last, so an interrupted install has none.
const INSTALL_RECORD = path.join(ROOT, "node_modules/.package-lock.json");
const PACKAGED_PROGRAM = path.join(ROOT, "dist/program.mjs");

function packagesIn(file) {
  return JSON.parse(readFileSync(file, "utf8")).packages;
}

function needsInstall() {
  const isInstalledPackage = ROOT.split(path.sep).includes("node_modules");
  if (isInstalledPackage || !existsSync(LOCK_FILE)) return false;
  if (!existsSync(INSTALL_RECORD)) return true;
  const installed = packagesIn(INSTALL_RECORD);
  return Object.entries(packagesIn(LOCK_FILE)).some(([location, wanted]) => {
    if (location === "") return false;
    if (installed[location]) return installed[location].version !== wanted.version;
    return !wanted.optional && !wanted.devOptional;
  });
}

async function install() {
  process.stderr.write("Installing dependencies\n");
  const npm = spawn("npm", ["ci", "--include=dev", "--loglevel=error", "--dry-run=false"], {
    cwd: ROOT,
    // Under npm pack, this would make the install's own prepare script build the package too.
    env: { ...process.env, npm_package_resolved: undefined },
    stdio: ["ignore", 2, 2],
  });
  const stopNpm = () => npm.kill("SIGTERM");
  process.on("SIGTERM", stopNpm);
  const [status] = await once(npm, "exit");
  process.off("SIGTERM", stopNpm);
  if (status !== 0) throw new Error("Could not install the dependencies: npm ci failed.");
}

async function importSource(file) {
  const { register } = await import("tsx/esm/api");
  register({ tsconfig: path.join(ROOT, "tsconfig.json") });
  return import(`./${file}`);
}

/** A package has no lock file. In a checkout, what an earlier npm pack left may be out of date. */
function packagedCopy(file) {
  const isPackaged = !existsSync(LOCK_FILE) && existsSync(PACKAGED_PROGRAM);
  return isPackaged && file === "program.ts" ? pathToFileURL(PACKAGED_PROGRAM).href : undefined;
}

async function importCompiled(file) {
  const copy =
    packagedCopy(file) ?? (await compiledCopy(ROOT, path.join(import.meta.dirname, file)));
  if (!copy) return importSource(file);
  process.setSourceMapsEnabled(true);
  return import(copy);
}

/** Makes the project's TypeScript runnable, then calls the `run` that a file in cli/ exports. */
export async function launch(file, args, { compiled = false } = {}) {
  try {
    if (needsInstall()) await install();
    const { run } = await (compiled ? importCompiled(file) : importSource(file));
    await run(args);
  } catch (error) {
    const isBug = error instanceof TypeError || error instanceof ReferenceError;
    const showsStack = isBug || process.env.GATEHOUSE_DEBUG;
    process.stderr.write(`${showsStack ? error.stack : error.message || error.code || error}\n`);
    process.exit(1);
  }
}
