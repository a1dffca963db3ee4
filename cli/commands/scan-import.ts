import { type Scan, importAsOperator } from "#actions/findings";
import { countOf } from "#domain/common";
import { EMPTY_OUTCOME, describeChanges, skippedBy } from "#domain/findings";
import { requireReadable } from "../files.ts";
import { printProgress, printResult } from "../output.ts";
import { filesFrom } from "../server/integrations.ts";
import { readSettings, startSettings } from "../settings.ts";
import { findDatabase } from "./account.ts";

/** A line for each tenth of the way, so that a log stays short. */
function progressPrinter(): (scan: Scan) => void {
  let last: string | undefined;
  return ({ state, progress, step }) => {
    const stage = `${state} ${Math.floor(progress / 10)}`;
    if (stage === last) return;
    last = stage;
    printProgress(state === "queued" ? "Waiting for the server" : `${progress}% ${step ?? "read"}`);
  };
}

function describeImport({ format, metadata }: Scan): string {
  const outcome = metadata ?? EMPTY_OUTCOME;
  const skips = Object.entries(outcome.skipped);
  const skipped = skippedBy(outcome);
  const read = countOf(outcome.records, "record");
  return [
    `${format}: ${read} read, ${outcome.merged} merged, ${skipped} skipped`,
    ...skips.map(([reason, count]) => `  ${count} skipped: ${reason}`),
    `Findings: ${describeChanges(outcome)}`,
  ].join("\n");
}

export async function importReport(
  file: string,
  { project, scannedOn }: { project: number; scannedOn?: string },
): Promise<void> {
  requireReadable(file);
  const { scan, isRepeat } = await importAsOperator({
    databaseUrl: await findDatabase(),
    files: await filesFrom(readSettings(startSettings)),
    file,
    projectId: project,
    scannedOn,
    onProgress: progressPrinter(),
  });
  if (scan.state !== "succeeded") throw new Error(scan.failure ?? "The import was cancelled.");
  const repeat = `The project has this file already, as ${scan.name}. Nothing has changed.`;
  printResult(isRepeat ? repeat : describeImport(scan));
}
