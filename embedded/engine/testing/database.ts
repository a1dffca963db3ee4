import type pg from "pg";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { startTemporaryPostgres, type TemporaryPostgres } from "#embedded/postgres";
import { withConnection } from "../execute/database.ts";
import { ROWS_SQL, SCHEMA_SQL } from "./fixture.ts";

export interface TestDatabase {
  url: string;
  sql(text: string): Promise<pg.QueryResult>;
}

/** Gives a test file a Postgres of its own, holding the fixture's rows afresh for each test. */
export function useDatabase(): TestDatabase {
  let postgres: TemporaryPostgres;
  const database: TestDatabase = {
    url: "",
    sql: (text) => withConnection(database.url, (client) => client.query(text)),
  };
  beforeAll(async () => {
    postgres = await startTemporaryPostgres();
    database.url = postgres.url;
    await database.sql(SCHEMA_SQL);
  });
  beforeEach(() => database.sql(ROWS_SQL));
  afterAll(() => postgres.stop());
  return database;
}
