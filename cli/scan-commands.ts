import { type Command, InvalidArgumentError } from "commander";

function projectId(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("A project's id is a whole number.");
  return Number(text);
}

export function addScanCommands(program: Command, storageHelp: string): void {
  const scan = program.command("scan").description("work with scanners' reports");

  scan
    .command("read")
    .description("say what a report holds, with no server")
    .argument("<file>", "the report, in any format that can be imported")
    .option("--json", "print the figures as JSON", false)
    .action(async (file: string, { json }: { json: boolean }) => {
      const { readReport } = await import("./commands/scan-read.ts");
      await readReport(file, json);
    });

  scan
    .command("import")
    .description("import a report into a scanning project, on the server that is running")
    .argument("<file>", "the report")
    .requiredOption("--project <id>", "the project's id", projectId)
    .option("--scanned-on <day>", "YYYY-MM-DD, in place of the report's own date")
    .addHelpText("after", `${storageHelp}\n  S3_BUCKET and others  as the server has them`)
    .action(async (file: string, options: { project: number; scannedOn?: string }) => {
      const { importReport } = await import("./commands/scan-import.ts");
      await importReport(file, options);
    });
}
