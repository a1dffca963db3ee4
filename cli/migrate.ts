import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { Logger, runMigrations } from "graphile-worker";
import pg from "pg";
import { hasTable, withConnection } from "./connection.ts";
import { MIGRATIONS_DIRECTORY } from "./paths.ts";

const MIGRATION_NAME = /^\d+_.+/;
const SILENT = new Logger(() => () => undefined);

/** The advisory lock that is held while the schema changes. */
export const MIGRATION_LOCK = "hashtext('gatehouse migrate')";

/** A table that exists from the first step of a restore until its last. */
export const UNFINISHED_RESTORE = "migration.unfinished_restore";

const CREATE_LEDGER = `
  create schema if not exists migration;
  create table if not exists migration.applied (
    name text primary key,
    applied_at timestamptz not null default now()
  )`;

/** This release's migrations, in the order in which they run. */
export async function listMigrations(directory = MIGRATIONS_DIRECTORY): Promise<string[]> {
  const names = await readdir(directory);
  return names
    .filter((name) => MIGRATION_NAME.test(name))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

export async function listApplied(client: pg.Client): Promise<string[]> {
  if (!(await hasTable(client, "migration.applied"))) return [];
  const { rows } = await client.query<{ name: string }>(
    "select name from migration.applied order by name",
  );
  return rows.map(({ name }) => name);
}

/** The migrations that the database lacks. Refuses one that this release must not touch. */
export async function listPending(
  client: pg.Client,
  directory = MIGRATIONS_DIRECTORY,
): Promise<string[]> {
  if (await hasTable(client, UNFINISHED_RESTORE)) {
    throw new Error("A restore into this database did not finish. Run gatehouse restore again.");
  }
  const known = await listMigrations(directory);
  const applied = await listApplied(client);
  const unknown = applied.filter((name) => !known.includes(name));
  if (unknown.length > 0) {
    throw new Error(
      `The database has migrations that this release lacks (${unknown.join(", ")}). ` +
        "Run the release that applied them, or a later one.",
    );
  }
  return known.filter((name) => !applied.includes(name));
}

export async function migrateJobQueue(databaseUrl: string): Promise<void> {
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

/** Runs each in a transaction of its own. The caller must hold `MIGRATION_LOCK`. */
export async function applyMigrations(
  client: pg.Client,
  names: string[],
  directory = MIGRATIONS_DIRECTORY,
): Promise<void> {
  await client.query(CREATE_LEDGER);
  for (const name of names) await apply(client, directory, name);
}

/** Brings a database up to this release. Safe to run again, and from several processes at once. */
export function migrateDatabase(
  databaseUrl: string,
  directory = MIGRATIONS_DIRECTORY,
): Promise<void> {
  return withConnection(databaseUrl, async (client) => {
    await client.query(`select pg_advisory_lock(${MIGRATION_LOCK})`);
    const pending = await listPending(client, directory);
    await migrateJobQueue(databaseUrl);
    await applyMigrations(client, pending, directory);
  });
}

/** For a command that does not migrate: refuses a database of an earlier or a later release. */
export function requireCurrentDatabase(
  databaseUrl: string,
  directory = MIGRATIONS_DIRECTORY,
): Promise<void> {
  return withConnection(databaseUrl, async (client) => {
    // Waits for a migration that is under way.
    await client.query(`select pg_advisory_lock_shared(${MIGRATION_LOCK})`);
    const [next] = await listPending(client, directory);
    if (next) throw new Error(`The database lacks the migration ${next}. Run gatehouse migrate.`);
  });
}
