import { existsSync } from "node:fs";
import { mkdir, open, opendir, rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { FileStore } from "#actions/common";

const UNFINISHED = ".part";

/** A new name is not safe from a power cut until its folder has been flushed too. */
async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
}

async function removeUnfinishedIn(folder: string, before: Date): Promise<void> {
  for await (const entry of await opendir(folder)) {
    const file = path.join(folder, entry.name);
    // Not the lost+found of a disk that is mounted here, which only root can open.
    if (entry.isDirectory() && entry.name.length === 2) await removeUnfinishedIn(file, before);
    if (!entry.name.endsWith(UNFINISHED)) continue;
    // It may have been finished since it was listed.
    const facts = await stat(file).catch(() => undefined);
    if (facts && facts.mtime < before) await rm(file, { force: true });
  }
}

export function folderStore(directory: string): FileStore {
  const pathOf = (key: string): string => path.join(directory, key.slice(0, 2), key);
  async function write(key: string, bytes: Buffer | AsyncIterable<Buffer>): Promise<void> {
    const target = pathOf(key);
    const part = target + UNFINISHED;
    const isNewFolder = await mkdir(path.dirname(target), { recursive: true, mode: 0o700 });
    // Opened first, or bytes that fail at once could have it removed before it is created.
    const handle = await open(part, "w", 0o600);
    try {
      // Flushed and then renamed, so that a crash cannot leave half a file under a real key.
      const options = { flush: true, highWaterMark: 1 << 20 };
      await pipeline(Buffer.isBuffer(bytes) ? [bytes] : bytes, handle.createWriteStream(options));
      await rename(part, target);
    } catch (error) {
      await rm(part, { force: true });
      throw error;
    }
    await flushFolder(path.dirname(target));
    if (isNewFolder) await flushFolder(directory);
  }
  return {
    write,
    receive: write,
    withLocalCopy: (key, use) => use(pathOf(key)),
    async read(key) {
      return (await open(pathOf(key))).createReadStream();
    },
    async remove(key) {
      await rm(pathOf(key), { force: true });
    },
    async removeUnfinished(before) {
      if (existsSync(directory)) await removeUnfinishedIn(directory, before);
    },
  };
}
