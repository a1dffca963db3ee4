import type pg from "pg";
import { openPool } from "#actions/common";
import { countOf } from "#domain/common";
import { applyMigrations, listMigrations, migrateJobQueue } from "../migrate.ts";
import type { Archive } from "./archive-reader.ts";
import type { Manifest } from "./format.ts";
import { installQueue, listQueueScripts, unlockJobs } from "./job-queue.ts";
import { loadRows } from "./load-rows.ts";

export interface Restoring {
  archive: Archive;
  signal: AbortSignal;
  report: (step: string) => void;
}

export async function refuseLaterRelease(manifest: Manifest): Promise<void> {
  const known = await listMigrations();
  const hasLaterQueue = manifest.queueVersion > (await listQueueScripts()).length;
  if (hasLaterQueue || manifest.migrations.some((name) => !known.includes(name))) {
    throw new Error(
      `The backup is from a later release (${manifest.release}), with migrations that this one ` +
        "lacks. Restore it with that release, or a later one.",
    );
  }
}

/** The built-in sign-in makes its own tables, and only ever adds to them. */
async function installIdentity(databaseUrl: string): Promise<void> {
  const { installSchema } = await import("#embedded/identity");
  const pool = openPool(databaseUrl, 1);
  await installSchema(pool).finally(() => pool.end());
}

/**
 * Builds the schema that the backup had from this release's own migrations, so no SQL in a backup
 * is ever run. Then loads the rows, and applies the migrations that came later.
 */
export async function restoreDatabase(
  client: pg.Client,
  databaseUrl: string,
  { archive, signal, report }: Restoring,
): Promise<void> {
  const { migrations, queueVersion, tables } = archive.manifest;
  const known = await listMigrations();
  const earlier = known.filter((name) => migrations.includes(name));
  const later = known.filter((name) => !migrations.includes(name));

  report(`Restoring ${countOf(tables.length, "table")}`);
  await installQueue(client, queueVersion);
  await applyMigrations(client, earlier);
  if (tables.some(({ schema }) => schema === "identity")) {
    await installIdentity(databaseUrl);
  }
  for (const { schema, name } of await loadRows(client, archive, signal)) {
    report(`Left out ${schema}.${name}, which is not one of Gatehouse's tables.`);
  }

  if (later.length > 0) report(`Applying ${countOf(later.length, "later migration")}`);
  await migrateJobQueue(databaseUrl);
  await applyMigrations(client, later);
  await unlockJobs(client);
  await client.query("analyze");
}
