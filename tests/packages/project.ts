import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { BUNDLE_DIRECTORY, ROOT } from "../../cli/paths.ts";

/** What `npm run` tells a script about this checkout must not steer an npm that runs elsewhere. */
const OF_THE_CHECKOUT = /^(npm_(package|lifecycle|command)|npm_config_local_prefix$|INIT_CWD$)/;

export async function runIn(cwd: string, program: string, ...args: string[]): Promise<string> {
  const inherited = Object.entries(process.env).filter(([name]) => !OF_THE_CHECKOUT.test(name));
  const env = Object.fromEntries(inherited);
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

/** Commits the checkout's files as they are now to a new repository, and gives its URL. */
export async function publishRepository(folder: string): Promise<string> {
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const names = (await runIn(ROOT, "git", ...listing)).split("\0");
  const present = names.filter((name) => name && existsSync(path.join(ROOT, name)));
  await mkdir(folder);
  await runIn(folder, "git", "init", "--quiet");

  // The build finds a bundle that matches the sources, and so saves most of its time.
  const reused = process.env.PACKAGES_REBUILD === "true" ? [] : [BUNDLE_DIRECTORY];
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
