import { statSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import type pg from "pg";
import { countOf } from "#domain/common";
import { startPostgres } from "#embedded/postgres";
import { type Archive, openArchive } from "../backup/archive-reader.ts";
import { KEY_NAMES, type Manifest, memberOfKey } from "../backup/format.ts";
import { interruption } from "../backup/interruption.ts";
import { type Restoring, refuseLaterRelease, restoreDatabase } from "../backup/restore-database.ts";
import { listFilesToRestore, withFilesRestored } from "../backup/restore-files.ts";
import {
  claimEmptyDatabase,
  clearUnfinished,
  markFinished,
  markUnfinished,
} from "../backup/target-database.ts";
import { type TargetFolder, claimEmptyFolder } from "../backup/target-folder.ts";
import { withConnection } from "../connection.ts";
import { DEMO_MARKER } from "../data-directory.ts";
import { KEY_FILES } from "../keys.ts";
import { printProgress, printResult } from "../output.ts";
import { filesFrom } from "../server/integrations.ts";
import { type StartSettings, readSettings, startSettings } from "../settings.ts";

/** A smaller backup is checked before anyone would wonder what is happening. */
const SLOW_TO_CHECK_BYTES = 200 * 2 ** 20;

function describe({ takenAt, release, tables, files }: Manifest): string {
  const held = `${countOf(tables.length, "table")}, ${countOf(files.length, "file")} and the keys`;
  return `${held}, as release ${release} had them at ${takenAt}`;
}

/** What to write in the folder, by name. A key that the environment gives is kept off the disk. */
async function smallFilesOf(
  archive: Archive,
  settings: StartSettings,
): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  if (archive.manifest.holdsDemo) files.set(DEMO_MARKER, "");
  for (const name of KEY_NAMES) {
    const key = await text(archive.read(memberOfKey(name)));
    if (settings[name] === undefined) files.set(KEY_FILES[name], key);
    else if (settings[name] !== key) {
      throw new Error(
        `${name} is not the key that the backup was made with. Unset it, or set it to the ` +
          `content of ${memberOfKey(name)} in the backup, which is a zip file.`,
      );
    }
  }
  return files;
}

/** Lends an empty database, and begins on the folder. One that is given is emptied on a failure. */
async function withEmptyDatabase(
  { DATABASE_URL, DATA_DIR }: StartSettings,
  folder: TargetFolder,
  fill: (client: pg.Client, url: string) => Promise<void>,
): Promise<void> {
  if (!DATABASE_URL) {
    await folder.begin();
    const postgres = await startPostgres({ dataDir: DATA_DIR });
    return withConnection(postgres.url, async (client) => {
      await claimEmptyDatabase(client);
      await fill(client, postgres.url);
    }).finally(() => postgres.stop());
  }
  return withConnection(DATABASE_URL, async (client) => {
    await claimEmptyDatabase(client);
    await clearUnfinished(client);
    await folder.begin();
    await fill(client, DATABASE_URL).catch(async (error: unknown) => {
      // If the connection is lost, the mark stays, and the next restore clears up.
      await clearUnfinished(client).catch(() => undefined);
      throw error;
    });
  });
}

async function restoreFrom(archive: Archive): Promise<void> {
  const settings = readSettings(startSettings);
  const smallFiles = await smallFilesOf(archive, settings);
  const signal = interruption("Stopped, so nothing was restored.");
  const restoring: Restoring = { archive, signal, report: printProgress };
  const folder = await claimEmptyFolder(settings.DATA_DIR);
  try {
    const files = await filesFrom(settings);
    const keys = await listFilesToRestore(files, restoring);
    await withEmptyDatabase(settings, folder, async (client, url) => {
      await markUnfinished(client);
      await restoreDatabase(client, url, restoring);
      await withFilesRestored(files, keys, restoring, async () => {
        for (const [name, content] of smallFiles) await folder.write(name, content);
        signal.throwIfAborted();
        await markFinished(client);
      });
    });
    await folder.finish();
  } finally {
    await folder.close();
  }
  const place = settings.DATABASE_URL ? "the database" : path.resolve(settings.DATA_DIR);
  printResult(`Restored ${describe(archive.manifest)}, into ${place}`);
}

export async function restore(file: string, { check }: { check: boolean }): Promise<void> {
  const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  if (size > SLOW_TO_CHECK_BYTES) printProgress("Checking the backup");
  const archive = await openArchive(file);
  try {
    await refuseLaterRelease(archive.manifest);
    if (check) printResult(`The backup is intact. It holds ${describe(archive.manifest)}.`);
    else await restoreFrom(archive);
  } finally {
    archive.close();
  }
}
