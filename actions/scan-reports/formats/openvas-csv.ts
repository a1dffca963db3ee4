import type { Entry } from "../entries.ts";
import type { Row, TableLayout } from "../input/table.ts";
import { hostOf } from "../values/address.ts";
import { instantOf } from "../values/dates.ts";
import { linksIn } from "../values/identifiers.ts";
import { paragraphs } from "../values/text.ts";
import { openvasResult } from "./openvas-result.ts";

export const OPENVAS_TABLE: TableLayout = {
  isHeader: (headings) => headings.includes("nvt oid") && headings.includes("cvss"),
  hostColumns: ["ip"],
};

export async function* readOpenvasCsv(rows: () => AsyncIterable<Row>): AsyncGenerator<Entry> {
  for await (const row of rows()) {
    const test = {
      oid: row.get("nvt oid"),
      host: hostOf(row.get("ip", "hostname")),
      port: row.whole("port"),
      protocol: row.get("port protocol"),
      score: row.get("cvss") ?? (row.get("severity") === "Log" ? "0" : undefined),
      quality: row.get("qod"),
      cves: row.get("cves"),
      solutionType: row.get("solution type"),
    };
    yield openvasResult(test, {
      title: row.get("nvt name"),
      description: paragraphs(row.get("summary"), row.get("vulnerability insight")),
      impact: row.get("impact"),
      solution: row.get("solution"),
      references: linksIn(row.get("other references")),
      evidence: row.get("specific result"),
      seenAt: instantOf(row.get("timestamp"), "unknown"),
    });
  }
}
