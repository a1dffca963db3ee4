import { mkdtemp, rm } from "node:fs/promises";
import pg from "pg";
import { giveTo } from "./account.ts";
import { type Cluster, SUPERUSER } from "./cluster.ts";
import { Postmaster } from "./postmaster.ts";

// Not the system's temporary folder, which may be long: a socket's path must fit in 107 bytes.
export const SOCKET_DIRECTORY_PREFIX = "/tmp/gatehouse-socket-";

const SETTINGS = {
  listen_addresses: "",
  port: "5432",
  timezone: "UTC",
  log_timezone: "UTC",
  max_connections: "200",
  // Compiling the long statements that GraphQL produces costs more than it saves.
  jit: "off",
  // The default is for spinning disks, and has a partner's reads scan everyone's rows.
  random_page_cost: "1.1",
};

export interface Server {
  /** The URL of the named database, which is created if it does not exist. */
  ensureDatabase(name: string): Promise<string>;
  /** For one that has ended and is not being kept running. */
  startAgain(): Promise<void>;
  stop(): Promise<void>;
}

async function connected<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client(url);
  // A lost connection also fails the query in hand.
  client.on("error", () => undefined);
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

/** With `onError`, a Postgres that ends by itself is reported and started again. */
export async function startServer(
  cluster: Cluster,
  extraSettings: Record<string, string>,
  onError?: (error: unknown) => void,
): Promise<Server> {
  const socketDirectory = await mkdtemp(SOCKET_DIRECTORY_PREFIX);
  await giveTo(cluster.account, socketDirectory);
  const urlOf = (database: string): string =>
    `postgresql://${SUPERUSER}@localhost:${SETTINGS.port}/${database}?host=${socketDirectory}`;

  const postmaster = new Postmaster({
    cluster,
    socketDirectory,
    settings: { ...SETTINGS, ...extraSettings },
    isAccepting: () => accepts(urlOf("postgres")),
  });

  async function stop(): Promise<void> {
    await postmaster.stop();
    await rm(socketDirectory, { recursive: true, force: true });
  }

  async function ensureDatabase(name: string): Promise<string> {
    await connected(urlOf("postgres"), async (client) => {
      const { rowCount } = await client.query("select from pg_database where datname = $1", [name]);
      if (!rowCount) await client.query(`create database ${pg.escapeIdentifier(name)}`);
    });
    return urlOf(name);
  }

  await postmaster.start().catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  if (onError) void postmaster.keepRunning(onError);
  return { ensureDatabase, startAgain: () => postmaster.start(), stop };
}
