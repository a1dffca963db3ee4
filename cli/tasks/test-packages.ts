import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { Command } from "commander";
import { findOrInstallPostgres } from "#embedded/postgres";
import { conclude, runVitest } from "../tally.ts";
import { ensureBundle } from "../web/bundle.ts";

const SETTINGS = `
Settings:
  PACKAGES_FROM_SCRATCH  true to reuse neither the checkout's web bundle nor its lock file's versions`;

export async function run(args: string[]): Promise<void> {
  new Command("npm run test:packages --")
    .description(
      "Install from npm pack and from a git URL, in temporary folders, and run the demo.",
    )
    .addHelpText("after", SETTINGS)
    .parse(args, { from: "user" });

  await findOrInstallPostgres();
  await ensureBundle();

  const scratch = await mkdtemp(path.join(os.tmpdir(), "gatehouse-report-"));
  const selection = ["--config=tests/packages/vitest.config.ts"];
  const result = await runVitest(selection, path.join(scratch, "report.json"));
  await rm(scratch, { recursive: true });
  conclude([result]);
}
