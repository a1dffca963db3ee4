import { mkdtemp, open, readFile, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { Command } from "commander";
import type { JSONReport } from "playwright/types/testReporter";
import { findOrInstallPostgres } from "#embedded/postgres";
import { seedDemoFolder } from "../../tests/support/demo-folder.ts";
import { runScript } from "../child.ts";
import { chromiumLaunchOptions } from "../chromium.ts";
import { logError, printResult } from "../output.ts";
import { programIn } from "../paths.ts";
import { findOrInstallScanners } from "../scanners.ts";
import { type Tally, conclude, readReport, runVitest, tally } from "../tally.ts";

/** One more than there are cores, since a test often waits for a job or a lock. */
const API_WORKERS = os.availableParallelism() + 1;

/** The long tests: the sweeps of every action and route, and the commands, which start servers. */
const LONG_TESTS = ["tests/api/isolation-actions", "tests/api/isolation-routes", "tests/cli/"];
const LONG_SPEC = "routes.spec";

/** Which files to run, as each runner's arguments. */
interface Selection {
  vitest: string[];
  playwright: string[];
}

function select(filters: string[], long: boolean): Selection {
  if (filters.length > 0) return { vitest: filters, playwright: filters };
  if (long) return { vitest: LONG_TESTS, playwright: [LONG_SPEC] };
  return {
    vitest: LONG_TESTS.map((start) => `--exclude=${start}*`),
    playwright: [`--grep-invert=${LONG_SPEC}`],
  };
}

async function runPlaywright(filters: string[], reportFile: string): Promise<Tally> {
  const options = ["--pass-with-no-tests", "--reporter=list,json"];
  const succeeded = await runScript(
    [programIn("playwright", "cli.js"), "test", ...options, ...filters],
    { PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile },
  );
  const report = await readReport<JSONReport>(reportFile);
  return tally(succeeded, report?.stats.expected, report?.stats.unexpected);
}

/** Command-line tests spend much of their time waiting, so they run beside the browser's. */
async function runBrowserAndCli(selection: Selection, scratch: string): Promise<Tally[]> {
  const logFile = path.join(scratch, "cli.log");
  const log = await open(logFile, "w");
  const cli = ["--project=cli", "--maxWorkers=1", ...selection.vitest];
  const tallies = await Promise.all([
    runPlaywright(selection.playwright, path.join(scratch, "playwright.json")),
    runVitest(cli, path.join(scratch, "cli.json"), log.fd),
  ]).finally(() => log.close());
  printResult(await readFile(logFile, "utf8"));
  return tallies;
}

/** If it fails, each product seeds a demo of its own, and the tests fail there. */
async function shareDemo(folder: string): Promise<void> {
  try {
    await seedDemoFolder(folder);
    process.env.GATEHOUSE_TEST_DEMO_FOLDER = folder;
  } catch (error) {
    logError(error);
  }
}

export async function run(args: string[]): Promise<void> {
  const command = new Command("npm test --")
    .description("Run the unit, API and browser tests.")
    .argument("[filters...]", "run only the files whose path contains one of these, long or not")
    .option("--long", "run the command-line tests and the sweeps of every action and route", false)
    .parse(args, { from: "user" });
  const filters = command.args;
  const selection = select(filters, command.opts<{ long: boolean }>().long);

  // Installed here, once, rather than by several test workers at the same time.
  await findOrInstallPostgres();
  await chromiumLaunchOptions();
  await findOrInstallScanners();

  const scratch = await mkdtemp(path.join(os.tmpdir(), "gatehouse-tests-"));
  const within = (name: string): string => path.join(scratch, name);
  // Seeding keeps only one core busy, and the unit tests need no product.
  const [unit] = await Promise.all([
    runVitest(["--project=unit", ...selection.vitest], within("unit.json")),
    filters.length === 0 && shareDemo(within("demo")),
  ]);
  const tallies = [
    unit,
    await runVitest(
      ["--project=api", `--maxWorkers=${API_WORKERS}`, ...selection.vitest],
      within("api.json"),
    ),
    ...(await runBrowserAndCli(selection, scratch)),
  ];
  await rm(scratch, { recursive: true });

  conclude(tallies);
}
