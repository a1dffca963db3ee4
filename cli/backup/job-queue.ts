import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import type pg from "pg";
import { programIn } from "../paths.ts";

const SCHEMA = "graphile_worker";

// The library makes this table itself, before it runs the first of its scripts.
const CREATE_LEDGER = `
  create schema if not exists ${SCHEMA};
  create table ${SCHEMA}.migrations (
    id int primary key,
    ts timestamptz not null default now(),
    breaking boolean not null default false
  )`;

/** The queue's own migrations. A version is the number of these that have run. */
export async function listQueueScripts(): Promise<string[]> {
  const folder = programIn("graphile-worker", "sql");
  return (await readdir(folder)).sort().map((name) => path.join(folder, name));
}

export async function queueVersionOf(client: pg.Client): Promise<number> {
  const { rows } = await client.query<{ id: number }>(
    `select max(id) as id from ${SCHEMA}.migrations`,
  );
  return rows[0]?.id ?? 0;
}

/** Makes the queue's tables as they were at a version. The library can make only the latest. */
export async function installQueue(client: pg.Client, version: number): Promise<void> {
  await client.query(CREATE_LEDGER);
  for (const script of (await listQueueScripts()).slice(0, version)) {
    const sql = await readFile(script, "utf8");
    await client.query(sql.replaceAll(":GRAPHILE_WORKER_SCHEMA", SCHEMA));
  }
}

/** Whoever was running a job at the backup will never finish it here. */
export async function unlockJobs(client: pg.Client): Promise<void> {
  await client.query(
    `select ${SCHEMA}.force_unlock_workers(array(select locked_by from ${SCHEMA}.jobs))`,
  );
}
