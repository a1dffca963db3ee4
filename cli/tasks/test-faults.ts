import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { Command } from "commander";
import { findOrInstallPostgres } from "#embedded/postgres";
import { chromiumLaunchOptions } from "../chromium.ts";
import { conclude, runVitest } from "../tally.ts";

const SETTINGS = `
Settings:
  FAULT_KILLS  How many times the server is killed (50)
  FAULT_SEED   Repeats a run's choice of moments and inputs (1)
  FUZZ_CASES   How many inputs each fuzzed reader gets (100)`;

export async function run(args: string[]): Promise<void> {
  const { args: filters } = new Command("npm run test:faults --")
    .description("Kill, starve and fuzz a temporary product, and check that nothing is lost.")
    .argument("[filters...]", "run only the files whose path contains one of these")
    .addHelpText("after", SETTINGS)
    .parse(args, { from: "user" });

  await findOrInstallPostgres();
  await chromiumLaunchOptions();

  const scratch = await mkdtemp(path.join(os.tmpdir(), "gatehouse-faults-"));
  const selection = ["--config=tests/faults/vitest.config.ts", ...filters];
  const result = await runVitest(selection, path.join(scratch, "report.json"));
  await rm(scratch, { recursive: true });
  conclude([result]);
}
