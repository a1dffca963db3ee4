import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import type { FileStore } from "#actions/common";

export function folderStore(directory: string): FileStore {
  const pathOf = (key: string): string => path.join(directory, key.slice(0, 2), key);
  return {
    async write(key, bytes) {
      const target = pathOf(key);
      await mkdir(path.dirname(target), { recursive: true, mode: 0o700 });
      // Flushed and then renamed, so that a crash cannot leave half a file under a real key.
      await writeFile(`${target}.part`, bytes, { mode: 0o600, flush: true });
      await rename(`${target}.part`, target);
    },
    async read(key) {
      return (await open(pathOf(key))).createReadStream();
    },
    async remove(key) {
      await rm(pathOf(key), { force: true });
    },
  };
}
