import type { Command } from "commander";
import type { BackupOptions } from "./commands/backup.ts";

export function addBackupCommands(program: Command, storageHelp: string): void {
  const settingsHelp = `${storageHelp}
  AUDIT_KEY, SECRETS_KEY  the keys, if they are not kept in DATA_DIR
  S3_BUCKET, S3_...    the bucket, if files are not kept in DATA_DIR`;

  program
    .command("backup")
    .description("save the database, the files and the keys, from a running or stopped server")
    .argument("<file>", "the zip file to write, or - for standard output")
    .option("--allow-missing-files", "carry on although stored files have been lost", false)
    .addHelpText("after", settingsHelp)
    .action(async (file: string, options: BackupOptions) => {
      const { backup } = await import("./commands/backup.ts");
      await backup(file, options);
    });

  program
    .command("restore")
    .description("check a backup, and restore it into an empty folder and database")
    .argument("<file>", "what gatehouse backup wrote")
    .option("--check", "only check it, and change nothing", false)
    .addHelpText("after", settingsHelp)
    .action(async (file: string, options: { check: boolean }) => {
      const { restore } = await import("./commands/restore.ts");
      await restore(file, options);
    });
}
