import { randomUUID } from "node:crypto";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { openCluster } from "./cluster.ts";
import { tryLock } from "./host/lock.ts";
import { clearLeftovers } from "./leftovers.ts";
import { startServer } from "./server.ts";

const DATABASE = "gatehouse";
const NOT_DURABLE = { fsync: "off", synchronous_commit: "off", full_page_writes: "off" };

export interface Postgres {
  url: string;
  stop(): Promise<void>;
}

export interface TemporaryPostgres extends Postgres {
  /** Holds its data folder and its log. */
  home: string;
  /** If it ends by itself, it stays down until this is called. */
  startAgain(): Promise<void>;
  /** Makes another empty database, and returns its URL. */
  createDatabase(): Promise<string>;
}

export interface PostgresOptions {
  dataDir: string;
  /** Told when Postgres ends by itself. It is then started again. */
  onError?: (error: unknown) => void;
}

function printError(error: unknown): void {
  process.stderr.write(`${String(error)}\n`);
}

/** Starts a Postgres that keeps its data under `dataDir` and listens only on a private socket. */
export async function startPostgres(options: PostgresOptions): Promise<Postgres> {
  const { dataDir, onError = printError } = options;
  const home = path.resolve(dataDir, "postgres");
  await mkdir(home, { recursive: true, mode: 0o700 });
  const lock = await tryLock(path.join(home, "lock"));
  if ("heldBy" in lock) {
    throw new Error(`The database in ${dataDir} is in use by process ${lock.heldBy}.`);
  }
  try {
    await clearLeftovers(home);
    const server = await startServer(await openCluster(home, true), {}, onError);
    return {
      url: await server.ensureDatabase(DATABASE),
      stop: () => server.stop().finally(() => lock.release()),
    };
  } catch (error) {
    await lock.release();
    throw error;
  }
}

/** Starts a fast Postgres whose data is deleted when it stops. */
export async function startTemporaryPostgres(
  settings: Record<string, string> = {},
): Promise<TemporaryPostgres> {
  const home = await mkdtemp(path.join(os.tmpdir(), "gatehouse-postgres-"));
  const server = await startServer(await openCluster(home, false), { ...NOT_DURABLE, ...settings });
  return {
    home,
    startAgain: () => server.startAgain(),
    url: await server.ensureDatabase(DATABASE),
    createDatabase: () => server.ensureDatabase(`${DATABASE}_${randomUUID().replaceAll("-", "")}`),
    stop: () => server.stop().finally(() => rm(home, { recursive: true, force: true })),
  };
}
