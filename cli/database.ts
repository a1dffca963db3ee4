import { existsSync } from "node:fs";
import path from "node:path";
import { type Database, openDatabase } from "#actions/common";
import { startPostgres } from "#embedded/postgres";
import { findRunningServer } from "./data-directory.ts";
import { requireCurrentDatabase } from "./migrate.ts";
import { readSettings, tokenSettings } from "./settings.ts";

/** The running server's database or, where none is running, the one under DATA_DIR. */
export async function withDatabaseUrl<Result>(
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const { DATA_DIR: dataDir, DATABASE_URL } = readSettings(tokenSettings);
  const url = DATABASE_URL ?? (await findRunningServer(dataDir))?.databaseUrl;
  if (url) return work(url);

  if (!existsSync(path.join(dataDir, "postgres"))) {
    throw new Error(
      `There is no database in ${path.resolve(dataDir)}. Set DATA_DIR or DATABASE_URL.`,
    );
  }
  const postgres = await startPostgres({ dataDir });
  return work(postgres.url).finally(() => postgres.stop());
}

/** The same database, once it is known to be this release's. */
export function withDatabase<Result>(
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  return withDatabaseUrl(async (url) => {
    await requireCurrentDatabase(url);
    const database = openDatabase(url);
    return work(database).finally(() => database.destroy());
  });
}
