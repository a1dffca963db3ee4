import { Command } from "commander";
import { findOrInstallPostgres } from "#embedded/postgres";
import { runScript } from "../child.ts";
import { fetchKeycloak } from "../keycloak-distribution.ts";
import { programIn } from "../paths.ts";
import { findOrInstallServers } from "../test-servers.ts";
import { ensureBundle } from "../web/bundle.ts";

export async function run(args: string[]): Promise<void> {
  const { args: files } = new Command("npm run test:keycloak --")
    .description("Run the account tests in Chromium against a real Keycloak, fetched with Maven.")
    .argument("[files...]", "API and browser tests to run there instead, with the demo and Mailpit")
    .parse(args, { from: "user" });

  const programs = findOrInstallServers("CADDY", "MAILPIT");
  await findOrInstallPostgres();
  const [home] = await Promise.all([fetchKeycloak(), ensureBundle()]);
  const script =
    files.length > 0
      ? ["--import=tsx", "tests/keycloak/rehearsal.ts", ...files]
      : [programIn("playwright", "cli.js"), "test", "--config=tests/keycloak/playwright.config.ts"];
  const succeeded = await runScript(script, { ...programs, GATEHOUSE_TEST_KEYCLOAK_HOME: home });
  if (!succeeded) process.exitCode = 1;
}
