import { existsSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import path from "node:path";

/** Every file under a folder, in a stable order. */
export async function filesUnder(directory: string): Promise<string[]> {
  const entries = await readdir(directory, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .sort();
}

/** Says plainly what is wrong with a file that a command was given. */
export function requireReadable(file: string): void {
  if (!existsSync(file)) throw new Error(`There is no file at ${file}.`);
  if (!statSync(file).isFile()) throw new Error(`${file} is not a file.`);
}
