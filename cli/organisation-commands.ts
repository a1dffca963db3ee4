import type { Command } from "commander";

export interface EraseOptions {
  confirm?: string;
  reason?: string;
}

export function addOrganisationCommands(program: Command, storageHelp: string): void {
  const organisation = program
    .command("organisation")
    .description("export or erase an organisation's data");

  organisation
    .command("export")
    .description("write a zip of all that an organisation's own people can read of its data")
    .argument("<organisation>", "its id, or its exact name")
    .argument("<file>", "the zip to write, which must not exist")
    .addHelpText("after", `${storageHelp}\n  S3_BUCKET and others  as the server has them`)
    .action(async (which: string, file: string) => {
      const { exportOrganisation } = await import("./commands/organisation-export.ts");
      await exportOrganisation(which, file);
    });

  organisation
    .command("erase")
    .description("show what erasing an organisation removes or, with --confirm, erase it for good")
    .argument("<organisation>", "its id, or its exact name")
    .option("--confirm <name>", "its name, to go ahead on the server that is running")
    .option("--reason <text>", "why, which is kept: name nobody in it")
    .addHelpText("after", storageHelp)
    .action(async (which: string, options: EraseOptions) => {
      const { eraseOrganisation } = await import("./commands/organisation-erase.ts");
      await eraseOrganisation(which, options);
    });
}
