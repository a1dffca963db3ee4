import type { Readable } from "node:stream";
import type pg from "pg";
import type { FileStore } from "#actions/common";
import { hasTable } from "../connection.ts";

/**
 * Every kind of row that names stored bytes. A backup relies on the order that they all keep: the
 * bytes land before the row commits, never change, and go only after the row has let go of them.
 */
const HOLDERS = [
  { table: "file", key: "id", where: "true" },
  { table: "whitelabel_setting", key: "logo_key", where: "logo_key is not null" },
  {
    table: "project_scans",
    key: "id",
    where: "origin = 'import' and state in ('queued', 'running')",
  },
  { table: "pen_import", key: "id", where: "state in ('queued', 'running')" },
  { table: "organisation_export", key: "id", where: "state = 'ready'" },
];

/** The key of every stored file that the database refers to. */
export async function listStoredKeys(client: pg.Client): Promise<string[]> {
  const keys = new Set<string>();
  for (const { table, key, where } of HOLDERS) {
    // The database may be an earlier release's.
    if (!(await hasTable(client, table))) continue;
    const { rows } = await client.query<{ key: string }>(
      `select ${key}::text as key from ${table} where ${where}`,
    );
    for (const row of rows) keys.add(row.key);
  }
  return [...keys].sort();
}

/** To a key that may not list the bucket, S3 says "access denied" of an object that is not there. */
function isAbsent(error: unknown): boolean {
  const { code, name } = error as NodeJS.ErrnoException;
  return code === "ENOENT" || name === "NoSuchKey" || name === "AccessDenied";
}

export async function openIfPresent(files: FileStore, key: string): Promise<Readable | undefined> {
  try {
    return await files.read(key);
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw new Error(`Cannot read the stored file ${key}: ${(error as Error).message}`, {
      cause: error,
    });
  }
}
