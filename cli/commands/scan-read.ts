import { summariseReport } from "#actions/scan-reports";
import { countOf } from "#domain/common";
import { describeCounts } from "#domain/findings";
import { requireReadable } from "../files.ts";
import { printResult } from "../output.ts";

export async function readReport(file: string, asJson: boolean): Promise<void> {
  requireReadable(file);
  const summary = await summariseReport(file);
  if (asJson) return printResult(JSON.stringify(summary));
  const { format, records, hosts, by_severity } = summary;
  printResult(`${format}: ${countOf(records, "record")} on ${countOf(hosts, "host")}`);
  if (records > 0) printResult(describeCounts(by_severity));
}
