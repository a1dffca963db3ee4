import { Command } from "commander";
import { findOrInstallPostgres } from "#embedded/postgres";
import { runScript } from "../child.ts";
import { fetchKeycloak } from "../keycloak-distribution.ts";
import { programIn } from "../paths.ts";
import { ensureBundle } from "../web/bundle.ts";

export async function run(args: string[]): Promise<void> {
  new Command("npm run test:keycloak --")
    .description("Run the account tests in Chromium against a real Keycloak, fetched with Maven.")
    .parse(args, { from: "user" });

  await findOrInstallPostgres();
  const [home] = await Promise.all([fetchKeycloak(), ensureBundle()]);
  const config = "--config=tests/keycloak/playwright.config.ts";
  const succeeded = await runScript([programIn("playwright", "cli.js"), "test", config], {
    GATEHOUSE_TEST_KEYCLOAK_HOME: home,
  });
  if (!succeeded) process.exitCode = 1;
}
