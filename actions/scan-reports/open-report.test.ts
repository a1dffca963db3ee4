import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { Refusal } from "#domain/common";
import { REPORT_LIMITS } from "#domain/findings";
import { openReport, summariseReport } from "./index.ts";
import { readReport } from "./open-report.ts";
import { nessus, nessusHost, nessusItem, nucleiLine, REPORTS } from "./test-reports.ts";
import { fileOf, gather, read } from "./test-support.ts";

test.each(Object.entries(REPORTS))("%s is recognised by its content", async (format, report) => {
  expect((await read(report)).format).toBe(format);
});

test("a summary counts records before they are merged", async () => {
  const folder = await mkdtemp(path.join(tmpdir(), "scan-reports-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = path.join(folder, "report.pdf");
  await writeFile(file, nessus(nessusHost(nessusItem().repeat(2))));
  expect(await summariseReport(file)).toStrictEqual({
    format: "nessus",
    records: 2,
    by_severity: { critical: 0, high: 2, medium: 0, low: 0, informational: 0 },
    hosts: 1,
  });
  await expect(openReport(folder)).rejects.toThrow(/is not a file/);
  await expect(openReport(`${file}.gone`)).rejects.toThrow(/no file at/);
});

test("a long report comes in batches as it is read", async () => {
  const { batches } = await readReport(fileOf(nessus(nessusHost(nessusItem().repeat(2100))), 4096));
  const seen = [];
  for await (const { records, progress = 0 } of batches) {
    seen.push([records.length, progress.toFixed(1)]);
  }
  expect(seen.map(String)).toEqual(["1000,0.5", "1000,1.0", "100,1.0"]);
});

test.each<[string, string | Buffer, RegExp]>([
  ["entities", '<!DOCTYPE a [<!ENTITY b "c">]><nmaprun>&b;</nmaprun>', /entity declaration/],
  ["a flood of stray lines", REPORTS["nessus-csv"] + "c\n".repeat(10_001), /only one cell/],
  ["deep XML", `<nmaprun>${"<a>".repeat(100)}`, /nesting is more than 100/],
  ["deep JSON", `{"template-id":${"[".repeat(100)}`, /nesting is more than 100/],
  ["cut XML", "<nmaprun><host>", /truncated/],
  ["cut JSON", REPORTS.wapiti.slice(0, -1), /truncated/],
  ["a cut cell", REPORTS["nessus-csv"].slice(0, -3), /truncated/],
  ["a cut row", "Plugin ID,Risk,Host,Port\n1,Low,192.0", /truncated/],
  ["broken XML", "<nmaprun>\n<a></b></nmaprun>", /broken at line 2/],
  ["broken JSON", REPORTS.testssl.replace("},{", "}{"), /JSON is broken after entry 1/],
  ["mixed JSON lines", `${nucleiLine()}\n{"a":1}`, /Entry 2 is not a Nuclei result/],
  ["other XML", "<project/>", /root element is project/],
  ["another tool's report", "<report><package/></report>", /not a recognised/],
  ["another tool's issues", "<issues><issue/></issues>", /not a recognised/],
  ["another tool's scan", "<SCAN/>", /not a recognised/],
  ["other JSON", '{"vulnerabilities":[]}', /not a recognised/],
  ["another table", "Name,Severity\nA,High\n", /not a recognised/],
  ["a table with no hosts", "Plugin ID,Risk\n1,High\n", /no column of hosts/],
  ["a policy", "<NessusClientData_v2><Policy/></NessusClientData_v2>", /no report/],
  ["an OpenVAS error", '<get_reports_response status="404" status_text="Gone"/>', /OpenVAS: Gone/],
  ["Qualys WAS", "<WAS_SCAN_REPORT/>", /Web Application Scanning/],
  ["gzip", gzipSync(REPORTS.nmap), /gzip. Unpack/],
  ["zip", "PK\x03\x04\x14\0\0\0report.xml", /zip archive. Unpack/],
  ["xlsx", "PK\x03\x04\x14\0\0\0xl/workbook.xml", /xlsx.*Save it as CSV/],
  ["PDF", "%PDF-1.7", /PDF. Export/],
  ["HTML", "<!doctype html><p>", /HTML page. Export/],
  ["Nmap's text", "# Nmap 7.93 scan initiated", /-oX/],
  ["zeros", Buffer.alloc(100), /not a recognised/],
])("%s: the refusal names the cause", async (_, content, cause) => {
  const error: unknown = await read(content).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  expect(error).toMatchObject({ code: "invalid-input", message: expect.stringMatching(cause) });
});

test.each([
  [REPORTS.nmap, REPORT_LIMITS.bytes, /too large: the limit is 2 GB/],
  [REPORTS.wapiti, REPORT_LIMITS.documentBytes, /too large: the limit is 128 MB/],
])("a file past its limit is refused by its size alone", async (report, limit, cause) => {
  const reading = readReport({ ...fileOf(report), size: limit + 1 }).then(gather);
  await expect(reading).rejects.toThrow(cause);
});

test("a reading that fails part way is not blamed on the file", async () => {
  async function* open() {
    yield Buffer.from(REPORTS["openvas-csv"]);
    if (hasOpened) throw new Error("The disk failed.");
  }
  let hasOpened = false;
  const report = await readReport({ size: 1, open });
  hasOpened = true;
  await expect(gather(report)).rejects.toThrow("The disk failed.");
});
