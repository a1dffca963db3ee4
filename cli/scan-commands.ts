import type { Command } from "commander";

export function addScanCommands(program: Command, storageHelp: string): void {
  program
    .command("scan")
    .description("work with scanners' reports")
    .addHelpText("after", storageHelp);
}
