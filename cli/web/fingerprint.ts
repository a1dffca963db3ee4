import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { filesUnder } from "../files.ts";

const INPUT_FOLDERS = ["web", "domain"];
const INPUT_FILES = ["vite.config.ts", "package-lock.json"];
const NOT_AN_INPUT = /^web\/dist\/|\.test\.tsx?$/;

/** Changes whenever something that the web bundle is built from changes. */
export async function fingerprintInputs(root: string): Promise<string> {
  const files = INPUT_FILES.map((name) => path.join(root, name)).filter((file) => existsSync(file));
  for (const folder of INPUT_FOLDERS) files.push(...(await filesUnder(path.join(root, folder))));

  const hash = createHash("sha256");
  for (const file of files) {
    const name = path.relative(root, file);
    if (!NOT_AN_INPUT.test(name)) hash.update(`\0${name}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}
