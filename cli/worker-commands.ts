import { type Command, Option } from "commander";
import { ALL_LANES } from "#domain/operations";

export const PROCESS_HELP = `
  LOG_LEVEL            debug, info, warn or error (default info for JSON, warn for text)
  LOG_FORMAT           json or text
  METRICS_PORT         where to serve /metrics for Prometheus (default: nowhere)
  METRICS_HOST         the address of that port (default 127.0.0.1)
  DATABASE_POOL_SIZE   connections for actions and jobs (default 10)
  SHUTDOWN_SECONDS     how long work in flight may take to finish (default 20)`;

const WORKER_HELP = `
Lanes: ${ALL_LANES.join(", ")}.
The general lane has the schedules and every job that is not a long one.

Settings (environment variables):
  DATABASE_URL         the portal's database (required)
  PUBLIC_URL           the address that people open (required)
  SECRETS_KEY          the same as the actions service has (required)
  PORT, HOST           where to answer GET /healthz (default 3000 on 127.0.0.1)
  FIRM_NAME            your firm's name (default Gatehouse)
  SCAN_ALLOWED_ONLY    true to scan only allowed ranges, and look up no name${PROCESS_HELP}

That is all for --lanes scans. Any other worker also requires AUDIT_KEY and
KEYCLOAK_CLIENT_SECRET, and takes the actions service's settings for Keycloak,
files, mail and the other integrations.`;

export function addWorkerCommands(program: Command): void {
  program
    .command("worker")
    .description("run only jobs, beside gatehouse actions --no-jobs")
    .option("--lanes <list>", "only these lanes, separated by commas (default: all)")
    .addOption(new Option("--except <list>", "every lane but these").conflicts("lanes"))
    .addHelpText("after", WORKER_HELP)
    .action(async (choice: { lanes?: string; except?: string }) => {
      const { worker } = await import("./commands/worker.ts");
      await worker(choice);
    });
}
