import { expect, test } from "vitest";
import { openvas, openvasResult, REPORTS } from "../test-reports.ts";
import { read } from "../test-support.ts";

test("the score sets the severity, and a version 2 score is not kept", async () => {
  const { records } = await read(REPORTS["openvas-xml"]);
  expect(records).toMatchObject([
    {
      severity: "critical",
      cvss3Score: undefined,
      description: "Either a|b.",
      solution: "Update.",
    },
    { severity: "low", port: undefined, seenAt: new Date("2026-03-02T09:00:00Z") },
  ]);
});

test("the XML and the CSV give the same keys", async () => {
  const keys = async (report: string) => (await read(report)).records.map(({ key }) => key);
  expect(await keys(REPORTS["openvas-csv"])).toEqual(await keys(REPORTS["openvas-xml"]));
});

test("false positives and errors are counted as skipped", async () => {
  const { records, skipped } = await read(openvas(openvasResult("-1.0") + openvasResult("-3.0")));
  expect(records).toEqual([]);
  expect(Object.values(skipped)).toEqual([1, 1]);
});

test.each([
  ["apply_overrides=0 min_qod=70 first=1 rows=10 min_cvss_base=", "", undefined],
  ["min_qod=90", "", true],
  ["severity>5", "", true],
  ["apache", "", true],
  ["first=11 rows=10", "", true],
  ["rows=1", "<result_count><filtered>2</filtered></result_count>", true],
  ["rows=1", "<result_count><filtered>1</filtered></result_count>", undefined],
  ["", "<scan_run_status>Stopped</scan_run_status>", true],
])("with the filter %j and %j the report is partial: %s", async (term, more, isPartial) => {
  const { coverage } = await read(openvas(openvasResult(), term, more));
  expect(coverage).toMatchObject([{ asset: "192.0.2.1", isPartial }]);
});

test.each([
  ["", ["critical", "high", "medium"]],
  ["<result_count><critical/></result_count>", ["high", "medium"]],
])("only the levels shown can be closed, given %j", async (counts, severities) => {
  expect((await read(openvas("", "levels=hm", counts))).coverage).toMatchObject([{ severities }]);
});

test("a result of low quality is closed only by a report that would show it", async () => {
  const [record] = (await read(openvas(openvasResult("5.0", "443/tcp", 30)))).records;
  const covered = async (term: string) =>
    (await read(openvas("", term))).coverage.map(({ asset }) => asset);
  expect(await covered("min_qod=70")).not.toContain(record?.asset);
  expect(await covered("min_qod=0")).toContain(record?.asset);
  expect(record?.key).toBe((await read(REPORTS["openvas-csv"])).records[0]?.key);
});
