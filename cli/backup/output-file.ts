import { randomBytes } from "node:crypto";
import { statSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import path from "node:path";
import type { Writable } from "node:stream";
import { beginsAsBackup } from "./archive-reader.ts";

async function refuseToOverwrite(file: string): Promise<void> {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (!existing) return;
  if (existing.isFile() && (existing.size === 0 || (await beginsAsBackup(file)))) return;
  throw new Error(`${file} exists and is not a backup, so it was not replaced. Give another name.`);
}

async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

/** The file appears whole, closed to other users, or not at all. It may replace only a backup. */
export async function writeWhole<Result>(
  file: string,
  write: (output: Writable) => Promise<Result>,
): Promise<Result> {
  const refuse = (error: NodeJS.ErrnoException): never => {
    throw new Error(`Cannot write ${file} (${error.code}).`, { cause: error });
  };
  await refuseToOverwrite(file);
  const part = `${file}.${randomBytes(4).toString("hex")}.part`;
  const handle = await open(part, "wx", 0o600).catch(refuse);
  const output = handle.createWriteStream({ flush: true });
  try {
    const result = await write(output);
    await rename(part, file).catch(refuse);
    // Some network file systems cannot flush a folder.
    await flushFolder(path.dirname(file)).catch(() => undefined);
    return result;
  } catch (error) {
    output.destroy();
    await rm(part, { force: true });
    const failure = error as NodeJS.ErrnoException;
    if (failure === output.errored && failure.syscall) refuse(failure);
    throw error;
  }
}
