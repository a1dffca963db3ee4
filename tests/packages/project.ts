import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { BUNDLE_DIRECTORY, ROOT } from "../../cli/paths.ts";

/** What `npm run` tells a script about this checkout must not steer an npm that runs elsewhere. */
const OF_THE_CHECKOUT = /^(npm_(package|lifecycle|command)|npm_config_local_prefix$|INIT_CWD$)/;

const IS_FROM_SCRATCH = process.env.PACKAGES_FROM_SCRATCH === "true";

export async function runIn(cwd: string, program: string, ...args: string[]): Promise<string> {
  const inherited = Object.entries(process.env).filter(([name]) => !OF_THE_CHECKOUT.test(name));
  const env = Object.fromEntries(inherited);
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

/**
 * Makes a project with no dependencies. Its lock file suggests the checkout's versions, which are in
 * npm's cache. npm still installs only what the package asks for.
 */
export async function createProject(folder: string): Promise<void> {
  await mkdir(folder);
  await writeFile(path.join(folder, "package.json"), '{ "private": true }');
  if (IS_FROM_SCRATCH) return;
  const lock = JSON.parse(await readFile(path.join(ROOT, "package-lock.json"), "utf8"));
  const forRunning = Object.entries<{ dev?: true }>(lock.packages).filter(([, { dev }]) => !dev);
  const packages = { ...Object.fromEntries(forRunning), "": {} };
  const suggestion = { lockfileVersion: lock.lockfileVersion, packages };
  await writeFile(path.join(folder, "package-lock.json"), JSON.stringify(suggestion));
}

/** Commits the checkout's files as they are now to a new repository, and gives its URL. */
export async function publishRepository(folder: string): Promise<string> {
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const names = (await runIn(ROOT, "git", ...listing)).split("\0");
  const present = names.filter((name) => name && existsSync(path.join(ROOT, name)));
  await mkdir(folder);
  await runIn(folder, "git", "init", "--quiet");

  // The build finds a bundle that matches the sources, and so saves most of its time.
  const reused = IS_FROM_SCRATCH ? [] : [BUNDLE_DIRECTORY];
  const git = (...args: string[]) => runIn(folder, "git", `--work-tree=${ROOT}`, ...args);
  await git(
    "add",
    "--force",
    "--",
    ...present.filter((name) => name !== "node_modules"),
    ...reused,
  );
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.test"];
  await git(...author, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message=Release");
  return `git+file://${folder}`;
}
