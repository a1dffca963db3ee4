import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { nameInAudit } from "#actions/common";
import { findOrganisation, packArchive, recordOperatorExport } from "#actions/organisation-data";
import { formatFileSize } from "#domain/common";
import { withDatabase } from "../database.ts";
import { printProgress, printResult } from "../output.ts";
import { filesFrom } from "../server/integrations.ts";
import { readSettings, startSettings } from "../settings.ts";

/** A line for each tenth of the way, so that a log stays short. */
function progressPrinter(): (percent: number) => void {
  let shown = 0;
  return (percent) => {
    if (percent < shown + 10) return;
    shown = percent;
    printProgress(`${percent}% packed`);
  };
}

export async function exportOrganisation(which: string, file: string): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name.`);
  const folder = path.dirname(file);
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  const files = await filesFrom(readSettings(startSettings));
  // Renamed at the end, so that half a zip never has the real name.
  const part = `${file}.${randomUUID()}.part`;

  const name = await withDatabase(async (database) => {
    const found = await database.transaction().execute((tx) => findOrganisation(tx, which));
    await packArchive(
      { database, files },
      {
        organisationId: found.id,
        onProgress: progressPrinter(),
        store: (zip) => pipeline(zip, createWriteStream(part, { mode: 0o600, flush: true })),
      },
    );
    await database.transaction().execute(async (tx) => {
      await nameInAudit(tx, { cause: "organisation export" });
      await recordOperatorExport(tx, found.id);
    });
    await rename(part, file);
    return found.name;
  }).finally(() => rm(part, { force: true }));
  printResult(`Exported ${name} to ${file} (${formatFileSize((await stat(file)).size)}).`);
}
