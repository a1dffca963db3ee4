import { findOrInstallPostgres } from "#embedded/postgres";
import { runScript } from "../child.ts";
import { programIn } from "../paths.ts";
import { findOrInstallScanners } from "../scanners.ts";
import { findOrInstallServers } from "../test-servers.ts";

/** Tests the proxy and the adapters against real servers, and runs testssl.sh, which is slow. */
export async function run(args: string[]): Promise<void> {
  const programs = findOrInstallServers("CADDY", "MAILPIT", "WEED", "VAULT");
  await findOrInstallPostgres();
  await findOrInstallScanners();
  const vitest = [programIn("vitest", "vitest.mjs"), "run"];
  const config = "--config=tests/services/vitest.config.ts";
  if (!(await runScript([...vitest, config, ...args], programs))) process.exitCode = 1;
}
