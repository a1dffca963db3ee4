import { loadMetadata } from "#embedded/engine";
import { startPostgres } from "#embedded/postgres";
import { findRunningServer } from "../data-directory.ts";
import { sendMetadata } from "../hasura.ts";
import { migrateDatabase } from "../migrate.ts";
import { printProgress, printResult } from "../output.ts";
import { METADATA_DIRECTORY } from "../paths.ts";
import { migrateSettings, readSettings } from "../settings.ts";

async function migrateOwnDatabase(dataDir: string): Promise<void> {
  const server = await findRunningServer(dataDir);
  if (server) return migrateDatabase(server.databaseUrl);
  const postgres = await startPostgres({ dataDir });
  await migrateDatabase(postgres.url).finally(() => postgres.stop());
}

export async function migrate(): Promise<void> {
  const { DATA_DIR, DATABASE_URL, HASURA_URL, HASURA_ADMIN_SECRET } = readSettings(migrateSettings);
  printProgress("Migrating the database");
  await (DATABASE_URL ? migrateDatabase(DATABASE_URL) : migrateOwnDatabase(DATA_DIR));
  printResult("The database is up to date.");

  if (HASURA_URL && HASURA_ADMIN_SECRET) {
    printProgress("Sending the metadata to Hasura");
    const hasura = { url: HASURA_URL, adminSecret: HASURA_ADMIN_SECRET };
    await sendMetadata(hasura, await loadMetadata(METADATA_DIRECTORY));
    printResult("Hasura's metadata is up to date and consistent.");
  }
}
