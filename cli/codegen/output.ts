import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { filesUnder } from "../files.ts";

/** Project-relative paths of the files below a folder, in a stable order. */
export async function filesBelow(root: string, folder: string): Promise<string[]> {
  const files = await filesUnder(path.join(root, folder)).catch(() => []);
  return files.map((file) => path.relative(root, file));
}

/** Writes generated files or, when only checking, notes those that are out of date. */
export class Output {
  readonly stale: string[] = [];
  private readonly written = new Set<string>();
  private readonly root: string;
  private readonly onlyCheck: boolean;

  constructor(root: string, onlyCheck: boolean) {
    this.root = root;
    this.onlyCheck = onlyCheck;
  }

  async write(file: string, text: string): Promise<void> {
    this.written.add(file);
    const target = path.join(this.root, file);
    if ((await readFile(target, "utf8").catch(() => undefined)) === text) return;
    this.stale.push(file);
    if (this.onlyCheck) return;
    await mkdir(path.dirname(target), { recursive: true });
    await writeFile(target, text);
  }

  /** Removes generated files whose source has gone. */
  async prune(folder: string, suffix = ""): Promise<void> {
    const files = await filesBelow(this.root, folder);
    for (const file of files.filter((each) => each.endsWith(suffix) && !this.written.has(each))) {
      this.stale.push(file);
      if (!this.onlyCheck) await rm(path.join(this.root, file));
    }
  }
}
