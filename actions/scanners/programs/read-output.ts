import { openReport } from "#actions/scan-reports";
import type { ReportBatch } from "#domain/findings";

/** The whole of a scanner's report on one host or site. */
export async function readOutput(file: string): Promise<ReportBatch> {
  const whole: ReportBatch = { records: [], coverage: [] };
  for await (const { records, coverage } of (await openReport(file)).batches) {
    whole.records.push(...records);
    whole.coverage.push(...coverage);
  }
  return whole;
}
