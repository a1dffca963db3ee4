import { type LongJob, onOccasion } from "#actions/common";
import { type Day, countOf, dayOf } from "#domain/common";
import { REPORT_FORMATS } from "#domain/findings";
import type { PreparedBatch } from "../merge/prepare-batch.ts";
import { originOf, recordPrepared } from "../merge/record-findings.ts";
import { type ScanRun, runScan } from "../scans/run-scan.ts";
import { finishScan } from "../scans/scan.ts";
import { ReportReader } from "./report-reader.ts";

const LIMITS = { timeLimitMinutes: 120 };

/** The rest of the bar is for closing and counting. */
const READING_PERCENT = 90;

async function* withProgress(
  batches: AsyncIterable<PreparedBatch>,
  { progress, signal }: ScanRun,
): AsyncGenerator<PreparedBatch> {
  let records = 0;
  for await (const batch of batches) {
    signal.throwIfAborted();
    yield batch;
    records += batch.records;
    progress((batch.progress ?? 0) * READING_PERCENT, `${countOf(records, "record")} read`);
  }
  progress(READING_PERCENT, "Comparing with earlier scans");
}

/** For a report with no date of its own: midday on the day given, or else when it was sent. */
function undatedTime(sentAt: Date, scannedOn: Day | undefined): Date {
  return scannedOn && scannedOn < dayOf(sentAt) ? new Date(`${scannedOn}T12:00:00Z`) : sentAt;
}

async function importFile(run: ScanRun, path: string, scannedOn?: Day): Promise<void> {
  const { scan, signal, transact } = run;
  const origin = originOf(scan, new Date(), undatedTime(scan.created_at, scannedOn));
  const reader = await ReportReader.open({ path, origin }, signal);
  try {
    const format = await reader.format();
    await transact(({ tx }) =>
      tx
        .updateTable("project_scans")
        .set({ format, source: REPORT_FORMATS[format] })
        .where("id", "=", scan.id)
        .execute(),
    );
    // One transaction, so that a report which turns out to be bad leaves nothing behind.
    await transact(async (context) => {
      await recordPrepared(context, scan, withProgress(reader.batches(), run));
      await finishScan(await onOccasion(context, { cause: "scan" }), scan);
    });
  } finally {
    await reader.close();
  }
}

/** The report is stored under its scan's id until the scan has ended. */
export const importReport: LongJob<{ projectId: number; scanId: string; scannedOn?: Day }> = {
  name: "import-report",
  lane: "imports",
  async run(runtime, { scanId, scannedOn }, attempt) {
    await runScan(runtime, scanId, attempt, LIMITS, (run) =>
      runtime.files.withLocalCopy(scanId, (path) => importFile(run, path, scannedOn)),
    );
    await runtime.files.remove(scanId);
  },
};
