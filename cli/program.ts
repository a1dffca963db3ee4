import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addBackupCommands } from "./backup-commands.ts";
import { addOrganisationCommands } from "./organisation-commands.ts";
import { addSampleCommands } from "./sample-commands.ts";
import { addComposeCommands } from "./compose-commands.ts";
import { addDeviceCommands } from "./device-commands.ts";
import { addScanCommands } from "./scan-commands.ts";
import { addScannerCommands } from "./scanner-commands.ts";
import { PROCESS_HELP, addWorkerCommands } from "./worker-commands.ts";

const STORAGE_HELP = `
Settings (environment variables):
  DATA_DIR             where state is kept (default .data)
  DATABASE_URL         a Postgres to use instead of the one under DATA_DIR`;

const SERVING_HELP = `${STORAGE_HELP}
  PORT, HOST           where to listen (default 3000 on 127.0.0.1)
  PUBLIC_URL           the address that people open
  FIRM_NAME            your firm's name (default Gatehouse)
  TRUSTED_PROXIES      proxies whose X-Forwarded-For is believed
  GRAPH_POLLING        true to poll Microsoft Graph for clients' security alerts
  SECRETS_KEY          encrypts stored logins and keys (default: one made in DATA_DIR)
  KEV_FEED_URL         where to fetch CISA's list of exploited vulnerabilities each day
  THREAT_FEED_URLS     RSS and Atom feeds to draft threat reports from, separated by spaces
  SCAN_ALLOWED_ONLY    true to scan only allowed ranges, and look up no name${PROCESS_HELP}`;

const AUDIT_HELP = `${STORAGE_HELP}
  AUDIT_KEY            the sealing key (default: the one in DATA_DIR)`;

const MIGRATE_HELP = `${STORAGE_HELP}
  HASURA_URL           a Hasura to send the metadata to
  HASURA_ADMIN_SECRET  its admin secret`;

const ACTIONS_HELP = `${SERVING_HELP}
  INTERNAL_PORT        where Hasura calls the webhook and the actions (default 3001)
  ACTIONS_SECRET       the secret that Hasura sends with each action
  OIDC_URL             Keycloak's public address (default PUBLIC_URL)
  KEYCLOAK_URL         where this service reaches Keycloak (default OIDC_URL)
  KEYCLOAK_CLIENT_SECRET  the secret of the realm's gatehouse-service client
  OIDC_SCOPES          what browsers ask for (default "openid email profile")

DATABASE_URL, PUBLIC_URL, ACTIONS_SECRET and KEYCLOAK_CLIENT_SECRET are required.
With --no-jobs, so are AUDIT_KEY and SECRETS_KEY.`;

// Each command is loaded only when it is run, which keeps --help and the small ones quick.
export async function run(args: string[]): Promise<void> {
  const program = new Command("gatehouse")
    .description(manifest.description)
    .version(manifest.version)
    .showSuggestionAfterError(false);

  program
    .command("start")
    .description("serve the whole portal on one port")
    .option("--demo", "add demo organisations and accounts (loopback only)", false)
    .addHelpText("after", SERVING_HELP)
    .action(async ({ demo }: { demo: boolean }) => {
      const { start } = await import("./commands/start.ts");
      await start({ demo, hotReload: false });
    });

  program
    .command("token")
    .description("print a user's bearer token for POST /v1/graphql")
    .argument("<email>", "the user's email address")
    .addHelpText("after", STORAGE_HELP)
    .action(async (email: string) => {
      const { token } = await import("./commands/account.ts");
      await token(email);
    });

  program
    .command("reset-two-step")
    .description("turn off two-step sign-in for someone who has lost their phone")
    .argument("<email>", "the user's email address")
    .addHelpText("after", STORAGE_HELP)
    .action(async (email: string) => {
      const { resetTwoStep } = await import("./commands/account.ts");
      await resetTwoStep(email);
    });

  addDeviceCommands(program);
  addScanCommands(program, STORAGE_HELP);
  addScannerCommands(program, STORAGE_HELP);
  addSampleCommands(program);
  addBackupCommands(program, STORAGE_HELP);
  addComposeCommands(program);
  addOrganisationCommands(program, STORAGE_HELP);

  const audit = program.command("audit").description("work with the audit trail");

  audit
    .command("verify")
    .description("check that no sealed entry has been altered or deleted")
    .addHelpText("after", AUDIT_HELP)
    .action(async () => {
      const { verifyAudit } = await import("./commands/audit.ts");
      await verifyAudit();
    });

  audit
    .command("erase")
    .description("erase the values in every entry about one record, for good")
    .argument("<kind>", "the record's table, such as user")
    .argument("<id>", "the record's id")
    .requiredOption("--reason <text>", "why, which the trail records")
    .addHelpText("after", AUDIT_HELP)
    .action(async (entity: string, entityId: string, { reason }: { reason: string }) => {
      const { eraseAudit } = await import("./commands/audit.ts");
      await eraseAudit({ entity, entityId, reason });
    });

  program
    .command("migrate")
    .description("bring the database, and Hasura if there is one, up to this release")
    .addHelpText("after", MIGRATE_HELP)
    .action(async () => {
      const { migrate } = await import("./commands/migrate.ts");
      await migrate();
    });

  program
    .command("actions")
    .description("run only the actions service and its jobs, beside Hasura and Keycloak")
    .option("--no-jobs", "leave every job to gatehouse worker")
    .addHelpText("after", ACTIONS_HELP)
    .action(async (options: { jobs: boolean }) => {
      const { actions } = await import("./commands/actions.ts");
      await actions(options);
    });

  addWorkerCommands(program);

  await program.parseAsync(args, { from: "user" });
}
