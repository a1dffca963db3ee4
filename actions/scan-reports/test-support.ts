import type { Coverage, ReportFormat, ScanRecord } from "#domain/findings";
import type { ReportFile } from "./input/report-file.ts";
import { readReport, type Report } from "./open-report.ts";

export interface WholeReport {
  format: ReportFormat;
  records: ScanRecord[];
  coverage: Coverage[];
  skipped: Record<string, number>;
  scannedAt?: Date;
}

export async function gather({ format, batches }: Report): Promise<WholeReport> {
  const whole: WholeReport = { format, records: [], coverage: [], skipped: {} };
  for await (const batch of batches) {
    whole.records.push(...batch.records);
    whole.coverage.push(...batch.coverage);
    whole.scannedAt = batch.scannedAt;
    for (const [reason, count] of Object.entries(batch.skipped ?? {})) {
      whole.skipped[reason] = (whole.skipped[reason] ?? 0) + count;
    }
  }
  return whole;
}

export function fileOf(content: string | Buffer, pieceSize = 65_536): ReportFile {
  const bytes = Buffer.from(content);
  return {
    size: bytes.length,
    *open() {
      for (let at = 0; at < bytes.length; at += pieceSize) yield bytes.subarray(at, at + pieceSize);
    },
  };
}

export async function read(content: string | Buffer, pieceSize?: number): Promise<WholeReport> {
  return gather(await readReport(fileOf(content, pieceSize)));
}
