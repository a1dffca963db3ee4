import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readFileSync, renameSync, statfsSync } from "node:fs";
import { chmod, mkdir, readdir, readFile, rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import { type Account, giveTo, postgresAccount } from "./account.ts";
import { findOrInstallPostgres } from "./binaries.ts";
import { hasProcFilesystem } from "./host/processes.ts";

export const SUPERUSER = "gatehouse";
export const DATA_FOLDER = "data";
const UNFINISHED_FOLDER = "data.new";
const LOG_FILE = "postgres.log";
const EARLIER_LOG_FILE = "postgres.earlier.log";
/** One segment of the write-ahead log, without which Postgres cannot start. */
const LEAST_FREE_BYTES = 16 * 1024 * 1024;
const LOCALE = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";

export interface Cluster {
  /** Holds the data folder and the log. */
  home: string;
  programs: string;
  account: Account;
}

/**
 * Runs one of Postgres's programs on a folder of the cluster's home. Postgres's account may be
 * unable to walk to it (under /root, say), so there it is handed the open folder instead.
 */
export function spawnProgram(
  { home, programs, account }: Cluster,
  program: string,
  folder: string,
  args: string[],
): ChildProcess {
  const log = openSync(path.join(home, LOG_FILE), "w", 0o600);
  const openHome = openSync(home, "r");
  const reachableHome = account.uid && hasProcFilesystem ? "/proc/self/fd/3" : home;
  try {
    return spawn(path.join(programs, program), ["-D", path.join(reachableHome, folder), ...args], {
      ...account,
      cwd: "/",
      env: { PATH: process.env.PATH, LC_ALL: LOCALE, TZ: "UTC" },
      stdio: ["ignore", log, log, openHome],
      // Ctrl-C must reach only the owner, which closes its connections before stopping Postgres.
      detached: true,
    });
  } finally {
    closeSync(log);
    closeSync(openHome);
  }
}

/** Sets aside the log of a Postgres that has ended, which the next start would replace. */
export function keepLog({ home }: Cluster): string {
  try {
    renameSync(path.join(home, LOG_FILE), path.join(home, EARLIER_LOG_FILE));
    return EARLIER_LOG_FILE;
  } catch {
    return LOG_FILE;
  }
}

function reasonIn(home: string, log: string): string | undefined {
  try {
    // The log is on the same disk, so it may not have been able to say so.
    const disk = statfsSync(home);
    if (disk.bavail * disk.bsize < LEAST_FREE_BYTES) return "its disk is full";
    const lines = readFileSync(log, "utf8").matchAll(/(?:FATAL|PANIC|initdb: error): +(.*)/g);
    // These are what it tells clients that come at a bad time.
    const isCause = (line = ""): boolean =>
      !/^(the database system is|terminating|connection to)/.test(line);
    return [...lines].map(([, line]) => line).findLast(isCause);
  } catch {
    return undefined;
  }
}

export function failureOf({ home }: Cluster, summary: string, logFile = LOG_FILE): Error {
  const log = path.join(home, logFile);
  const reason = reasonIn(home, log);
  return new Error(`${summary}${reason ? `: ${reason}` : ""}. See ${log}`);
}

async function initialise(cluster: Cluster, isDurable: boolean): Promise<void> {
  const unfinished = path.join(cluster.home, UNFINISHED_FOLDER);
  await rm(unfinished, { recursive: true, force: true });
  await mkdir(unfinished, { mode: 0o700 });
  await giveTo(cluster.account, unfinished);

  // Trust is safe here: the only way in is a socket in a folder closed to other users.
  const args = ["-U", SUPERUSER, "-E", "UTF8", `--locale=${LOCALE}`, "--auth=trust"];
  if (!isDurable) args.push("--no-sync");
  const initdb = spawnProgram(cluster, "initdb", UNFINISHED_FOLDER, args);
  await once(initdb, "exit");
  if (initdb.exitCode !== 0) throw failureOf(cluster, "Postgres could not create its data");
  await rename(unfinished, path.join(cluster.home, DATA_FOLDER));
}

/** The cluster in `home`, created first if there is none. */
export async function openCluster(home: string, isDurable: boolean): Promise<Cluster> {
  const versionFile = path.join(home, DATA_FOLDER, "PG_VERSION");
  const version = existsSync(versionFile) ? Number(await readFile(versionFile, "utf8")) : undefined;
  const programs = await findOrInstallPostgres(version);
  const cluster = { home, programs, account: postgresAccount() };
  await chmod(home, 0o711);
  if (version) await reclaim(cluster);
  else await initialise(cluster, isDurable);
  return cluster;
}

/** A copied or restored folder comes back with another owner or mode, which Postgres refuses. */
async function reclaim({ home, account }: Cluster): Promise<void> {
  const data = path.join(home, DATA_FOLDER);
  await chmod(data, 0o700);
  if (account.uid === undefined || (await stat(data)).uid === account.uid) return;
  for (const entry of await readdir(data, { recursive: true })) {
    await giveTo(account, path.join(data, entry));
  }
  await giveTo(account, data);
}
