import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { giveTo } from "./account.ts";
import { type Cluster, DATA_FOLDER, failureOf, spawnProgram, SUPERUSER } from "./cluster.ts";

// Not the system's temporary folder, which may be long: a socket's path must fit in 107 bytes.
export const SOCKET_DIRECTORY_PREFIX = "/tmp/gatehouse-socket-";

const GRACE_MS = 1000;

const SETTINGS = {
  listen_addresses: "",
  port: "5432",
  timezone: "UTC",
  log_timezone: "UTC",
  max_connections: "200",
  // Compiling the long statements that GraphQL produces costs more than it saves.
  jit: "off",
};

export interface Server {
  /** The URL of the named database, which is created if it does not exist. */
  ensureDatabase(name: string): Promise<string>;
  stop(): Promise<void>;
}

function hasEnded(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}

async function connected<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

function accepts(url: string): Promise<boolean> {
  return connected(url, () => Promise.resolve(true)).catch(() => false);
}

/** The shell's input closes when this process ends, even by SIGKILL, and it then stops Postgres. */
function stopWithThisProcess(postgres: ChildProcess, socketDirectory: string): void {
  const script = 'read -r _; kill -INT "$0"; sleep 5; rmdir "$1"';
  const watcher = spawn("/bin/sh", ["-c", script, String(postgres.pid), socketDirectory], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  postgres.once("exit", () => watcher.kill("SIGKILL"));
}

export async function startServer(
  cluster: Cluster,
  extraSettings: Record<string, string>,
): Promise<Server> {
  const socketDirectory = await mkdtemp(SOCKET_DIRECTORY_PREFIX);
  await giveTo(cluster.account, socketDirectory);
  const urlOf = (database: string): string =>
    `postgresql://${SUPERUSER}@localhost:${SETTINGS.port}/${database}?host=${socketDirectory}`;

  const settings = Object.entries({ ...SETTINGS, ...extraSettings });
  const args = ["-k", socketDirectory, ...settings.map(([name, value]) => `--${name}=${value}`)];
  const postgres = spawnProgram(cluster, "postgres", DATA_FOLDER, args);
  const exited = once(postgres, "exit");
  stopWithThisProcess(postgres, socketDirectory);

  async function stop(): Promise<void> {
    // SIGTERM waits for connections that are already closing. SIGINT then cuts off the rest.
    postgres.kill("SIGTERM");
    const cutOff = setTimeout(() => postgres.kill("SIGINT"), GRACE_MS);
    await exited;
    clearTimeout(cutOff);
    await rm(socketDirectory, { recursive: true, force: true });
  }

  async function ensureDatabase(name: string): Promise<string> {
    await connected(urlOf("postgres"), async (client) => {
      const { rowCount } = await client.query("select from pg_database where datname = $1", [name]);
      if (!rowCount) await client.query(`create database ${pg.escapeIdentifier(name)}`);
    });
    return urlOf(name);
  }

  while (!(await accepts(urlOf("postgres")))) {
    if (hasEnded(postgres)) {
      await stop();
      throw failureOf(cluster, "Postgres did not start");
    }
    await sleep(25);
  }
  return { ensureDatabase, stop };
}
