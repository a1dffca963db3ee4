import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { openReport, summariseReport } from "./index.ts";
import { gather } from "./test-support.ts";

interface Expected {
  error?: string;
  format: string;
  records: number;
  by_severity: Record<string, number>;
  hosts: number;
  cves: number;
  host_list: string[];
  cve_list?: string[];
  scanned_host_list: string[] | null;
  distinct_findings?: number;
  open_findings?: number;
}

// Real reports are not ours to ship. SCAN_SAMPLES names a folder of them, with an expected.json.
const folder = process.env.SCAN_SAMPLES ?? "";
const samples = Object.entries<Expected>(
  folder ? JSON.parse(readFileSync(path.join(folder, "expected.json"), "utf8")) : {},
);

const distinct = (values: string[]) => [...new Set(values)].sort();

describe.skipIf(!folder)("real reports", () => {
  test.each(samples.filter(([, { error }]) => error))("%s is refused", async (name) => {
    const summary = summariseReport(path.join(folder, name));
    await expect(summary).rejects.toMatchObject({ code: "invalid-input" });
  });

  test.each(samples.filter(([, { error }]) => !error))("%s is read", async (name, expected) => {
    const file = path.join(folder, name);
    const { format, records: count, by_severity, hosts } = expected;
    expect(await summariseReport(file)).toEqual({ format, records: count, by_severity, hosts });

    const { records, coverage } = await gather(await openReport(file));
    const cves = distinct(records.flatMap((record) => record.cves));
    expect(cves).toHaveLength(expected.cves);
    if (expected.cve_list) expect(cves).toEqual(distinct(expected.cve_list));
    expect(distinct(records.map(({ host }) => host))).toEqual(distinct(expected.host_list));
    expect(distinct(coverage.map(({ host }) => host))).toEqual(
      distinct(expected.scanned_host_list ?? []),
    );
    if (expected.distinct_findings !== undefined) {
      expect(distinct(records.map(({ key }) => key))).toHaveLength(expected.distinct_findings);
    }
    if (expected.open_findings !== undefined) {
      expect(records.filter(({ isFixed }) => !isFixed)).toHaveLength(expected.open_findings);
    }
  });
});
