import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { isLocked, tryLock } from "#embedded/postgres";

export const LOCK = "lock";
export const DEMO_MARKER = "holds-demo";
/** Present from the first step of a restore until its last. */
export const RESTORE_MARKER = "unfinished-restore";
const SERVER_RECORD = "server.json";

export interface RunningServer {
  url: string;
  databaseUrl: string;
}

export interface DataDirectory {
  /** Tells other commands where the server is, now that it is ready. */
  announce(server: RunningServer): Promise<void>;
  markAsDemo(): Promise<void>;
  close(): Promise<void>;
}

export function filesDirectoryIn(dataDir: string): string {
  return path.resolve(dataDir, "files");
}

/** Known without starting Postgres, and so before any port is opened. */
export function isMarkedAsDemo(dataDir: string): boolean {
  return existsSync(path.join(dataDir, DEMO_MARKER));
}

/** Keeps every other server and restore out of the folder, creating it if need be. */
export async function lockDataDirectory(dataDir: string): Promise<{ release(): Promise<void> }> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot use ${dataDir} as DATA_DIR (${error.code}).`, { cause: error });
  });
  const lock = await tryLock(path.join(dataDir, LOCK));
  if ("heldBy" in lock) {
    throw new Error(
      `Gatehouse is already running from ${path.resolve(dataDir)} (process ${lock.heldBy}). ` +
        "Stop it, or set another DATA_DIR.",
    );
  }
  return lock;
}

function refuseUnfinishedRestore(dataDir: string): void {
  if (!existsSync(path.join(dataDir, RESTORE_MARKER))) return;
  throw new Error(
    `A restore into ${path.resolve(dataDir)} has not finished. Wait for it, or run it again.`,
  );
}

/** Reserves the folder for this server. */
export async function claimDataDirectory(dataDir: string): Promise<DataDirectory> {
  refuseUnfinishedRestore(dataDir);
  const lock = await lockDataDirectory(dataDir);
  const record = path.join(dataDir, SERVER_RECORD);
  await rm(record, { force: true });
  return {
    announce: (server) => writeFile(record, JSON.stringify(server), { mode: 0o600 }),
    markAsDemo: () => writeFile(path.join(dataDir, DEMO_MARKER), ""),
    async close() {
      await rm(record, { force: true });
      await lock.release();
    },
  };
}

export async function findRunningServer(dataDir: string): Promise<RunningServer | undefined> {
  if (!(await isLocked(path.join(dataDir, LOCK)))) return undefined;
  const record = await readFile(path.join(dataDir, SERVER_RECORD), "utf8").catch(() => "");
  return record ? (JSON.parse(record) as RunningServer) : undefined;
}
