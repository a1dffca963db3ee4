import type pg from "pg";
import { to as copyTo } from "pg-copy-streams";
import type { FileStore } from "#actions/common";
import { countOf } from "#domain/common";
import packageManifest from "../../package.json" with { type: "json" };
import type { KeyName } from "../keys.ts";
import { MIGRATION_LOCK, listApplied, listPending } from "../migrate.ts";
import type { AddMember } from "./archive-writer.ts";
import { SESSION_SETTINGS, copyTarget, listSequences, listTables, quoted } from "./catalogue.ts";
import {
  type Contents,
  FORMAT,
  KEY_NAMES,
  type Table,
  memberOfFile,
  memberOfKey,
  memberOfTable,
} from "./format.ts";
import { queueVersionOf } from "./job-queue.ts";
import { listStoredKeys, openIfPresent } from "./stored-files.ts";

const MOST_SNAPSHOTS = 20;

export interface Source {
  client: pg.Client;
  files: FileStore;
  keys: Record<KeyName, string>;
  holdsDemo: boolean;
  allowsMissingFiles: boolean;
  report: (step: string) => void;
}

interface Snapshot {
  tables: Table[];
  takenAt: string;
  files: string[];
  missingFiles: string[];
}

/** Refuses a database that this release could not restore. */
export async function checkSource(client: pg.Client): Promise<void> {
  await listPending(client);
  if ((await listApplied(client)).length === 0) {
    throw new Error("The database holds no Gatehouse data. Check DATA_DIR or DATABASE_URL.");
  }
}

/** Opens a transaction that sees one moment, and in which no migration can alter a table. */
async function beginSnapshot(client: pg.Client): Promise<Table[]> {
  await client.query(`select pg_advisory_lock_shared(${MIGRATION_LOCK})`);
  const tables = await listTables(client);
  await client.query("begin isolation level repeatable read read only");
  await client.query(`lock table ${tables.map(quoted).join(", ")} in access share mode`);
  await client.query(`select pg_advisory_unlock_shared(${MIGRATION_LOCK})`);
  return tables;
}

function refuseMissing({ files }: Source, missing: string[]): never {
  const place = files.bucket ? `the bucket ${files.bucket}` : "DATA_DIR";
  throw new Error(
    `The database refers to ${countOf(missing.length, "file")} that ${place} lacks, such as ` +
      `${missing[0]}. Use the server's DATA_DIR and S3 settings, or add --allow-missing-files.`,
  );
}

/**
 * Copies files until it has all those of one snapshot, and leaves that snapshot open. A file that
 * has gone was either deleted meanwhile, or is lost: only a later snapshot can tell which.
 */
async function copyFiles(source: Source, add: AddMember): Promise<Snapshot> {
  const { client } = source;
  const copied = new Set<string>();
  const absent = new Set<string>();

  async function copyNew(keys: string[]): Promise<void> {
    for (const key of keys) {
      if (copied.has(key) || absent.has(key)) continue;
      const bytes = await openIfPresent(source.files, key);
      if (bytes) await add(memberOfFile(key), bytes, { compress: false });
      (bytes ? copied : absent).add(key);
    }
  }

  // Most are copied before any snapshot, which would hold back vacuuming all that time.
  const known = await listStoredKeys(client);
  source.report(`Copying ${countOf(known.length, "file")}`);
  await copyNew(known);

  for (let attempt = 1; attempt <= MOST_SNAPSHOTS; attempt += 1) {
    const tables = await beginSnapshot(client);
    const takenAt = new Date().toISOString();
    const keys = await listStoredKeys(client);
    const missingFiles = keys.filter((key) => absent.has(key));
    if (missingFiles.length > 0 && !source.allowsMissingFiles) refuseMissing(source, missingFiles);

    const absentBefore = absent.size;
    await copyNew(keys);
    if (absent.size === absentBefore) {
      return { tables, takenAt, missingFiles, files: keys.filter((key) => copied.has(key)) };
    }
    await client.query("rollback");
  }
  throw new Error("Files are being deleted faster than they can be copied. Try again later.");
}

/** Adds the keys, the files and the rows of one moment to an archive. */
export async function takeBackup(source: Source, add: AddMember): Promise<Contents> {
  const { client, keys, holdsDemo } = source;
  await client.query(SESSION_SETTINGS);
  for (const name of KEY_NAMES) await add(memberOfKey(name), [Buffer.from(keys[name])]);

  const snapshot = await copyFiles(source, add);
  source.report(`Copying ${countOf(snapshot.tables.length, "table")}`);
  for (const table of snapshot.tables) {
    await add(memberOfTable(table), client.query(copyTo(`copy ${copyTarget(table)} to stdout`)));
  }
  return {
    format: FORMAT,
    release: packageManifest.version,
    holdsDemo,
    migrations: await listApplied(client),
    queueVersion: await queueVersionOf(client),
    // No snapshot holds a sequence still, so these are at or past every row's number.
    sequences: await listSequences(client),
    ...snapshot,
  };
}
