import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { JsonTestResults } from "vitest/node";
import { runScript } from "./child.ts";
import { printResult } from "./output.ts";
import { programIn } from "./paths.ts";

export interface Tally {
  passed: number;
  failed: number;
}

export async function readReport<Report>(file: string): Promise<Report | undefined> {
  return existsSync(file) ? (JSON.parse(await readFile(file, "utf8")) as Report) : undefined;
}

/** A runner can fail with no failed test, as when a file does not load. That still counts. */
export function tally(succeeded: boolean, passed = 0, failed = 0): Tally {
  return { passed, failed: succeeded ? failed : Math.max(failed, 1) };
}

export async function runVitest(
  selection: string[],
  reportFile: string,
  output?: number,
): Promise<Tally> {
  const args = [
    programIn("vitest", "vitest.mjs"),
    "run",
    "--passWithNoTests",
    "--reporter=default",
    "--reporter=json",
    `--outputFile.json=${reportFile}`,
    ...selection,
  ];
  const succeeded = await runScript(args, {}, output);
  const report = await readReport<JsonTestResults>(reportFile);
  return tally(succeeded, report?.numPassedTests, report?.numFailedTests);
}

/** Prints the last line of a run, and fails it unless something passed and nothing failed. */
export function conclude(tallies: Tally[]): void {
  const passed = tallies.reduce((sum, each) => sum + each.passed, 0);
  const failed = tallies.reduce((sum, each) => sum + each.failed, 0);
  printResult(`${passed} passed, ${failed} failed`);
  if (failed > 0 || passed === 0) process.exitCode = 1;
}
