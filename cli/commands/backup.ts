import type { Writable } from "node:stream";
import { countOf } from "#domain/common";
import { writeArchive } from "../backup/archive-writer.ts";
import type { Contents } from "../backup/format.ts";
import { interruption } from "../backup/interruption.ts";
import { writeWhole } from "../backup/output-file.ts";
import { checkSource, takeBackup } from "../backup/take.ts";
import { withConnection } from "../connection.ts";
import { isMarkedAsDemo } from "../data-directory.ts";
import { withDatabaseUrl } from "../database.ts";
import { existingKey } from "../keys.ts";
import { printProgress, printResult } from "../output.ts";
import { filesFrom } from "../server/integrations.ts";
import { readSettings, startSettings } from "../settings.ts";

const STANDARD_OUTPUT = "-";

export interface BackupOptions {
  allowMissingFiles: boolean;
}

function backUpTo(
  output: Writable,
  options: BackupOptions,
  signal: AbortSignal,
): Promise<Contents> {
  const settings = readSettings(startSettings);
  return withDatabaseUrl((url) =>
    withConnection(url, async (client) => {
      await checkSource(client);
      const source = {
        client,
        files: await filesFrom(settings),
        keys: {
          AUDIT_KEY: await existingKey("AUDIT_KEY", settings),
          SECRETS_KEY: await existingKey("SECRETS_KEY", settings),
        },
        holdsDemo: isMarkedAsDemo(settings.DATA_DIR),
        allowsMissingFiles: options.allowMissingFiles,
        report: printProgress,
      };
      return writeArchive(output, (add) => takeBackup(source, add), signal);
    }),
  );
}

export async function backup(file: string, options: BackupOptions): Promise<void> {
  const isPiped = file === STANDARD_OUTPUT;
  if (isPiped && process.stdout.isTTY) {
    throw new Error("A backup cannot be written to a terminal. Give a file, or a pipe.");
  }
  const signal = interruption("Stopped, so no backup was made.");
  const write = (output: Writable): Promise<Contents> => backUpTo(output, options, signal);
  const { tables, files, missingFiles } = await (isPiped
    ? write(process.stdout)
    : writeWhole(file, write));

  for (const key of missingFiles) printProgress(`Left out the file ${key}, which is missing.`);
  printProgress("The backup holds the keys and every client's data, unencrypted. Keep it secret.");
  const held = `${countOf(tables.length, "table")}, ${countOf(files.length, "file")} and the keys`;
  if (!isPiped) printResult(`Backed up ${held} to ${file}`);
}
