import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { Logger, runMigrations } from "graphile-worker";
import pg from "pg";
import { MIGRATIONS_DIRECTORY } from "./paths.ts";

const MIGRATION_NAME = /^\d+_.+/;
const CONNECT_TIMEOUT_MS = 10_000;
const SILENT = new Logger(() => () => undefined);

const CREATE_LEDGER = `
  create schema if not exists migration;
  create table if not exists migration.applied (
    name text primary key,
    applied_at timestamptz not null default now()
  )`;

async function listMigrations(directory: string): Promise<string[]> {
  const names = await readdir(directory);
  return names
    .filter((name) => MIGRATION_NAME.test(name))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

async function connect(connectionString: string): Promise<pg.Client> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    const reason = error.message || error.code;
    throw new Error(`Cannot connect to the database: ${reason}`, { cause: error });
  });
  return client;
}

async function listApplied(client: pg.Client): Promise<string[]> {
  await client.query(CREATE_LEDGER);
  const { rows } = await client.query<{ name: string }>("select name from migration.applied");
  return rows.map(({ name }) => name);
}

async function migrateJobQueue(databaseUrl: string): Promise<void> {
  const pgPool = new pg.Pool({ connectionString: databaseUrl, max: 1 });
  // A lost connection already fails the query that was using it.
  pgPool.on("error", () => undefined);
  pgPool.on("connect", (client) => client.on("error", () => undefined));
  try {
    await runMigrations({ pgPool, logger: SILENT });
  } finally {
    await pgPool.end();
  }
}

async function apply(client: pg.Client, directory: string, name: string): Promise<void> {
  const sql = await readFile(path.join(directory, name, "up.sql"), "utf8");
  try {
    await client.query("begin");
    await client.query(sql);
    await client.query("insert into migration.applied (name) values ($1)", [name]);
    await client.query("commit");
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new Error(`Migration ${name} failed: ${reason}`, { cause: error });
  }
}

/** Brings a database up to this release. Safe to run again, and from several processes at once. */
export async function migrateDatabase(
  databaseUrl: string,
  directory = MIGRATIONS_DIRECTORY,
): Promise<void> {
  const known = await listMigrations(directory);
  const client = await connect(databaseUrl);
  try {
    await client.query("select pg_advisory_lock(hashtext('gatehouse migrate'))");
    const applied = await listApplied(client);
    const unknown = applied.filter((name) => !known.includes(name));
    if (unknown.length > 0) {
      throw new Error(
        `The database has migrations that this release lacks (${unknown.join(", ")}). ` +
          "Run the release that applied them, or a later one.",
      );
    }
    await migrateJobQueue(databaseUrl);
    for (const name of known) {
      if (!applied.includes(name)) await apply(client, directory, name);
    }
  } finally {
    // Ending the connection frees the lock and rolls back a migration that failed.
    await client.end();
  }
}
