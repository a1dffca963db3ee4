import { existsSync } from "node:fs";
import { readdir, rm, rmdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { DEMO_MARKER, LOCK, RESTORE_MARKER, lockDataDirectory } from "../data-directory.ts";
import { KEY_FILES } from "../keys.ts";

/** All that a restore puts in a folder, with its mark last. */
const RESTORED = ["postgres", "files", DEMO_MARKER, ...Object.values(KEY_FILES), RESTORE_MARKER];
/** A new volume comes with the second. */
const HARMLESS = [LOCK, "lost+found"];

export interface TargetFolder {
  /** Clears what a killed restore left, and marks the folder so that no server starts from it. */
  begin(): Promise<void>;
  write(name: string, content: string): Promise<void>;
  finish(): Promise<void>;
  /** Frees it. Unless it was finished, it is left as it was found. */
  close(): Promise<void>;
}

async function requireEmpty(dataDir: string): Promise<void> {
  const names = await readdir(dataDir);
  const allowed = names.includes(RESTORE_MARKER) ? [...HARMLESS, ...RESTORED] : HARMLESS;
  const other = names.find((name) => !allowed.includes(name));
  if (other) {
    throw new Error(
      `${path.resolve(dataDir)} is not empty: it holds ${other}. Set DATA_DIR to a new folder.`,
    );
  }
}

/** The folder and those of its parents that do not exist, from the inside out. */
function missingFolders(folder: string): string[] {
  return existsSync(folder) ? [] : [folder, ...missingFolders(path.dirname(folder))];
}

export async function claimEmptyFolder(dataDir: string): Promise<TargetFolder> {
  const pathOf = (name: string): string => path.resolve(dataDir, name);
  const madeHere = missingFolders(pathOf(LOCK));
  const lock = await lockDataDirectory(dataDir);
  let isUnderWay = false;

  const write = (name: string, content: string): Promise<void> =>
    writeFile(pathOf(name), content, { mode: 0o600, flush: true });

  async function clear(): Promise<void> {
    for (const name of RESTORED) await rm(pathOf(name), { recursive: true, force: true });
  }

  async function close(): Promise<void> {
    if (isUnderWay) await clear();
    await lock.release();
    // Only an empty folder can be removed in this way.
    for (const folder of madeHere) await rmdir(folder).catch(() => undefined);
  }

  await requireEmpty(dataDir).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return {
    async begin() {
      isUnderWay = true;
      await clear();
      await write(RESTORE_MARKER, "");
    },
    write,
    async finish() {
      await rm(pathOf(RESTORE_MARKER));
      isUnderWay = false;
    },
    close,
  };
}
