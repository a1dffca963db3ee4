import type { Command } from "commander";

const RANGE = "an address, or a range such as 10.1.0.0/24";

export function addScannerCommands(program: Command, storageHelp: string): void {
  program
    .command("doctor")
    .description("say whether Postgres, each scanner and any Vault are there, and how to get them")
    .addHelpText("after", storageHelp)
    .action(async () => {
      const { doctor } = await import("./commands/doctor.ts");
      await doctor();
    });

  const allow = program
    .command("allow")
    .description("let scans or webhooks reach addresses that are otherwise refused");

  allow
    .command("list")
    .description("print each allowed range and its ports")
    .addHelpText("after", storageHelp)
    .action(async () => {
      const { list } = await import("./commands/allow.ts");
      await list();
    });

  allow
    .command("add")
    .description("allow a range to be reached, on these ports only")
    .argument("<range>", RANGE)
    .requiredOption("--ports <list>", "such as 22,80,8000-8100")
    .option("--webhooks", "for partners' webhooks, and not for scans")
    .option("--note <text>", "why it is allowed")
    .addHelpText("after", storageHelp)
    .action(
      async (range: string, options: { ports: string; note?: string; webhooks?: boolean }) => {
        const { add } = await import("./commands/allow.ts");
        await add(range, options);
      },
    );

  allow
    .command("remove")
    .description("take away a range's allowances")
    .argument("<range>", RANGE)
    .option("--ports <list>", "only the allowance that has just these ports")
    .option("--webhooks", "those for webhooks, and not those for scans")
    .addHelpText("after", storageHelp)
    .action(async (range: string, options: { ports?: string; webhooks?: boolean }) => {
      const { remove } = await import("./commands/allow.ts");
      await remove(range, options);
    });
}
