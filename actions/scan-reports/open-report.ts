import {
  REPORT_LIMITS,
  type ReportBatch,
  type ReportFormat,
  type Severity,
} from "#domain/findings";
import { firstDate, withDates } from "./dating.ts";
import { inBatches } from "./entries.ts";
import { tooLarge } from "./input/refusals.ts";
import { fileAt, type ReportFile, watched } from "./input/report-file.ts";
import { recognise } from "./recognise.ts";

export interface Report {
  format: ReportFormat;
  /** A fault late in the file is thrown from here, after good batches, so keep none until the end. */
  batches: AsyncIterable<ReportBatch>;
}

/** The counts before any records are merged. The names are those that the command prints. */
export interface ReportSummary {
  format: ReportFormat;
  records: number;
  by_severity: Record<Severity, number>;
  hosts: number;
}

export async function readReport(file: ReportFile): Promise<Report> {
  if (file.size > REPORT_LIMITS.bytes) throw tooLarge("The file", REPORT_LIMITS.bytes);
  const reader = await recognise(file);
  const reading = watched(file);
  const entries = withDates(reader.read(reading), () => firstDate(file, reader));
  return { format: reader.format, batches: inBatches(entries, () => reading.progress()) };
}

/** Recognises a report by its content and streams it. A bad file is a `Refusal` naming the cause. */
export async function openReport(path: string): Promise<Report> {
  return readReport(await fileAt(path));
}

export async function summariseReport(path: string): Promise<ReportSummary> {
  const { format, batches } = await openReport(path);
  const counts = { critical: 0, high: 0, medium: 0, low: 0, informational: 0 };
  const hosts = new Set<string>();
  let records = 0;
  for await (const batch of batches) {
    records += batch.records.length;
    for (const { severity, host } of batch.records) {
      counts[severity] += 1;
      hosts.add(host);
    }
  }
  return { format, records, by_severity: counts, hosts: hosts.size };
}
