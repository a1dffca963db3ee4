import { type Context, type LongJob, onOccasion } from "#actions/common";
import { type Day, countOf, dayOf, formatDate } from "#domain/common";
import { REPORT_FORMATS } from "#domain/findings";
import type { PreparedBatch } from "../merge/prepare-batch.ts";
import { originOf, recordPrepared } from "../merge/record-findings.ts";
import { type ScanRun, runScan } from "../scans/run-scan.ts";
import { type Scan, finishScan, readScan } from "../scans/scan.ts";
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

/** Midday on the day given, or else when the report was sent. */
function undatedTime(sentAt: Date, scannedOn: Day | undefined): Date {
  return scannedOn && scannedOn < dayOf(sentAt) ? new Date(`${scannedOn}T12:00:00Z`) : sentAt;
}

/** Or a report whose scanner had the wrong date would seem to have done nothing. */
async function lateNotes(context: Context, { id }: Scan): Promise<string[]> {
  const { project_id, source, scanned_at: scannedAt } = await readScan(context, id);
  if (!scannedAt) return [];
  const newer = await context.tx
    .selectFrom("project_scans")
    .select("name")
    .where((where) => where.and({ project_id, source, state: "succeeded" }))
    .where("scanned_at", ">", scannedAt)
    .executeTakeFirst();
  if (!newer) return [];
  return [
    `It is dated ${formatDate(scannedAt)}, before ${newer.name}, so it undoes nothing that the ` +
      "newer one says. If its date is wrong, import it again and give the right one.",
  ];
}

async function importFile(run: ScanRun, path: string, scannedOn?: Day): Promise<void> {
  const { scan, signal, transact } = run;
  const origin = originOf(scan, new Date(), undatedTime(scan.created_at, scannedOn));
  const reader = await ReportReader.open(
    { path, origin: { ...origin, ignoresDates: Boolean(scannedOn) } },
    signal,
  );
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
      await finishScan(
        await onOccasion(context, { cause: "scan" }),
        scan,
        await lateNotes(context, scan),
      );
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
