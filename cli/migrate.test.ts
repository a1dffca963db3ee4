import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import pg from "pg";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { startTemporaryPostgres, type TemporaryPostgres } from "#embedded/postgres";
import { migrateDatabase, requireCurrentDatabase } from "./migrate.ts";

let postgres: TemporaryPostgres;
let url: string;
let database: pg.Pool;
let directory: string;

beforeAll(async () => {
  postgres = await startTemporaryPostgres();
});

beforeEach(async () => {
  url = await postgres.createDatabase();
  database = new pg.Pool({ connectionString: url });
  directory = await mkdtemp(path.join(os.tmpdir(), "gatehouse-migrations-"));
  await addMigration("9_create", "create table note (text text)");
});

afterEach(async () => {
  await database.end();
  await rm(directory, { recursive: true });
});

afterAll(() => postgres.stop());

async function addMigration(name: string, sql: string) {
  await mkdir(path.join(directory, name));
  await writeFile(path.join(directory, name, "up.sql"), sql);
}

const notes = async () => (await database.query("select text from note")).rows;

test("each migration runs once, in numeric order, even when two runs race", async () => {
  await addMigration("10_fill", "insert into note values ('once')");
  await Promise.all([migrateDatabase(url, directory), migrateDatabase(url, directory)]);
  expect(await notes()).toEqual([{ text: "once" }]);
});

test("a migration that fails is named, and leaves nothing behind", async () => {
  await addMigration("10_broken", "insert into note values ('half'); select 1 / 0");
  await expect(migrateDatabase(url, directory)).rejects.toThrow(
    "Migration 10_broken failed: division by zero",
  );
  expect(await notes()).toEqual([]);
});

test("a database from a later release is refused", async () => {
  await addMigration("10_later", "select");
  await migrateDatabase(url, directory);
  await rm(path.join(directory, "10_later"), { recursive: true });
  await expect(migrateDatabase(url, directory)).rejects.toThrow("release lacks (10_later)");
  await expect(requireCurrentDatabase(url, directory)).rejects.toThrow("release lacks (10_later)");
});

test("a command that does not migrate refuses a database until it has been migrated", async () => {
  await expect(requireCurrentDatabase(url, directory)).rejects.toThrow(
    "The database lacks the migration 9_create. Run gatehouse migrate.",
  );
  await migrateDatabase(url, directory);
  await expect(requireCurrentDatabase(url, directory)).resolves.toBeUndefined();
});
