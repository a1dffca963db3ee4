import { existsSync } from "node:fs";
import path from "node:path";
import { type Erasure, eraseValues, verifyTrail } from "#actions/audit";
import { type Database, openDatabase } from "#actions/common";
import { countOf } from "#domain/common";
import { startPostgres } from "#embedded/postgres";
import { auditKeyFrom } from "../keys.ts";
import { findRunningServer } from "../data-directory.ts";
import { printResult } from "../output.ts";
import { auditSettings, readSettings } from "../settings.ts";

const entries = (count: number): string => countOf(count, "entry", "entries");

/** The running server's database or, where none is running, the one under DATA_DIR. */
async function withTrail<Result>(
  work: (database: Database, key: string) => Promise<Result>,
): Promise<Result> {
  const settings = readSettings(auditSettings);
  const { DATA_DIR: dataDir } = settings;
  const key = await auditKeyFrom(settings, { create: false });
  const workOn = (url: string): Promise<Result> => {
    const database = openDatabase(url);
    return work(database, key).finally(() => database.destroy());
  };
  const url = settings.DATABASE_URL ?? (await findRunningServer(dataDir))?.databaseUrl;
  if (url) return workOn(url);

  if (!existsSync(path.join(dataDir, "postgres"))) {
    throw new Error(
      `There is no database in ${path.resolve(dataDir)}. Set DATA_DIR or DATABASE_URL.`,
    );
  }
  const postgres = await startPostgres({ dataDir });
  return workOn(postgres.url).finally(() => postgres.stop());
}

export async function verifyAudit(): Promise<void> {
  const { sealed, chains, erased, waiting, problems } = await withTrail((database, key) =>
    database
      .transaction()
      .setIsolationLevel("repeatable read")
      .execute((tx) => verifyTrail(tx, key)),
  );
  if (problems.length > 0) {
    printResult(problems.join("\n"));
    const count = countOf(problems.length, "problem");
    throw new Error(`The audit trail does not verify (${count}). ${problems[0]}`);
  }
  printResult(
    `The audit trail is intact: ${entries(sealed)} sealed in ${countOf(chains, "chain")}, ` +
      `${erased} with values erased, ${waiting} waiting for a seal.`,
  );
}

export async function eraseAudit(erasure: Erasure): Promise<void> {
  if (!erasure.reason.trim()) throw new Error("Give a reason with --reason.");
  const count = await withTrail((database, key) =>
    database.transaction().execute((tx) => eraseValues(tx, key, erasure)),
  );
  printResult(`Erased the values of ${entries(count)}.`);
}
