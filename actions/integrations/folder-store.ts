import { createWriteStream } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { FileStore } from "#actions/common";

export function folderStore(directory: string): FileStore {
  const pathOf = (key: string): string => path.join(directory, key.slice(0, 2), key);
  async function write(key: string, bytes: Buffer | AsyncIterable<Buffer>): Promise<void> {
    const target = pathOf(key);
    const part = `${target}.part`;
    await mkdir(path.dirname(target), { recursive: true, mode: 0o700 });
    try {
      // Flushed and then renamed, so that a crash cannot leave half a file under a real key.
      const file = createWriteStream(part, { mode: 0o600, flush: true, highWaterMark: 1 << 20 });
      await pipeline(Buffer.isBuffer(bytes) ? [bytes] : bytes, file);
      await rename(part, target);
    } catch (error) {
      await rm(part, { force: true });
      throw error;
    }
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
  };
}
