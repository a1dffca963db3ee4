import { createHash, randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import type pg from "pg";
import type { FileStore } from "#actions/common";
import { writeArchive } from "../../cli/backup/archive-writer.ts";
import type { Contents } from "../../cli/backup/format.ts";
import { installQueue, listQueueScripts } from "../../cli/backup/job-queue.ts";
import { writeWhole } from "../../cli/backup/output-file.ts";
import { takeBackup } from "../../cli/backup/take.ts";
import { withConnection } from "../../cli/connection.ts";
import { filesUnder } from "../../cli/files.ts";
import { applyMigrations, listMigrations } from "../../cli/migrate.ts";

export const KEYS = { AUDIT_KEY: "a".repeat(40), SECRETS_KEY: "s".repeat(40) };

export function rowsOf(url: string, text: string): Promise<Record<string, unknown>[]> {
  return withConnection(url, async (client) => (await client.query(text)).rows);
}

/** The SHA-256 of every file under a folder, by its path there. */
export async function digestsUnder(folder: string): Promise<Record<string, string>> {
  const digests: Record<string, string> = {};
  for (const file of await filesUnder(folder)) {
    const hash = createHash("sha256").update(await readFile(file));
    digests[path.relative(folder, file)] = hash.digest("hex");
  }
  return digests;
}

/** Makes an empty database that of a release which went no further than logos. */
export async function installEarlyRelease(client: pg.Client): Promise<void> {
  const migrations = await listMigrations();
  const last = migrations.findIndex((name) => name.endsWith("_branding"));
  await installQueue(client, (await listQueueScripts()).length - 1);
  await client.query("insert into graphile_worker.migrations (id) select generate_series(1, $1)", [
    (await listQueueScripts()).length - 1,
  ]);
  await applyMigrations(client, migrations.slice(0, last + 1));
}

/** Adds a partner with a logo, whose bytes are its key. */
export async function addLogo(client: pg.Client, files: FileStore): Promise<string> {
  const key = randomUUID();
  await files.write(key, Buffer.from(key));
  await client.query(
    `with partner as (
       insert into organisation (name, organisation_type, tier) values ($1, 'PARTNER', 'tier-1')
       returning id
     )
     insert into whitelabel_setting (
       organisation_id, logo_key, logo_type,
       primary_colour, primary_btn_text, primary_accent_colour, primary_hover_colour
     )
     select id, $2, 'image/png', $3, $3, $3, $3 from partner`,
    [`Tab\t\\N "Łódź" ${key}`, key, "#000000"],
  );
  return key;
}

/** Takes a backup in this process, so that a test can step in, or change what its manifest says. */
export function backUpDirectly(
  file: string,
  url: string,
  files: FileStore,
  change: (contents: Contents) => Partial<Contents> = () => ({}),
): Promise<Contents> {
  const options = { keys: KEYS, holdsDemo: false, allowsMissingFiles: false, report: () => {} };
  return withConnection(url, (client) =>
    writeWhole(file, (output) =>
      writeArchive(output, async (add) => {
        const contents = await takeBackup({ client, files, ...options }, add);
        return { ...contents, ...change(contents) };
      }),
    ),
  );
}
