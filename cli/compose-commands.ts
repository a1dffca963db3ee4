import type { Command } from "commander";
import type { EnvOptions } from "./commands/env.ts";

const ENV_HELP = `
On a host that has only Docker, run deploy/make-env URL, which runs this in a container.`;

const MOVE_HELP = `
It takes the settings of gatehouse worker. Under Compose:
  docker compose run --rm tools accounts move

Whoever already has an account in Keycloak is left alone, so it is safe to run again.`;

export function addComposeCommands(program: Command): void {
  program
    .command("env")
    .description("write the .env that Docker Compose needs, with new secrets")
    .argument("<url>", "the address that people will open, such as https://portal.example")
    .option("--firm-name <name>", "your firm's name", "Gatehouse")
    .option("--keys-from <folder>", "keep the audit and secrets keys of this DATA_DIR")
    .option("--output <file>", "a file that does not exist yet, or - for stdout", ".env")
    .addHelpText("after", ENV_HELP)
    .action(async (url: string, options: EnvOptions) => {
      const { env } = await import("./commands/env.ts");
      await env(url, options);
    });

  program
    .command("accounts")
    .description("work with the accounts that people sign in with")
    .command("move")
    .description("give people accounts in Keycloak, and mail each a link to set a password")
    .option("--dry-run", "count who would be moved, and change nothing", false)
    .addHelpText("after", MOVE_HELP)
    .action(async (options: { dryRun: boolean }) => {
      const { moveAccounts } = await import("./commands/accounts-move.ts");
      await moveAccounts(options);
    });
}
