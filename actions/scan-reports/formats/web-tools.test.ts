import { describe, expect, test } from "vitest";
import { nucleiLine, REPORTS, wapiti, zapJson } from "../test-reports.ts";
import { read } from "../test-support.ts";

describe("ZAP", () => {
  test("the XML and the JSON read alike, whatever the query and the session", async () => {
    const { records, coverage } = await read(REPORTS["zap-json"]);
    expect(records).toMatchObject([
      { location: "GET /find (q)", severity: "high", description: "Beware of <script>." },
    ]);
    expect(coverage[0]?.asset).toBe(records[0]?.asset);
    expect(await read(REPORTS["zap-xml"])).toMatchObject({ records, coverage });
  });

  test("an alert whose instances were cut short cannot be closed", async () => {
    const { coverage } = await read(zapJson({ alertRef: "40012-1", count: "30" }));
    expect(coverage).toMatchObject([{ exceptChecks: ["40012-1"] }]);
  });

  test("an alert with no instances counts once", async () => {
    const report = zapJson({
      instances: undefined,
      uri: "https://a.test/b",
      otherinfo: "CVE-2099-0001",
    });
    expect((await read(report)).records).toMatchObject([
      { location: "/b", cves: ["CVE-2099-0001"] },
    ]);
  });

  test("an alert about a cookie keeps no evidence", async () => {
    const report = await read(zapJson({ name: "Loosely Scoped Cookie", otherinfo: "id=hunter2" }));
    expect(report.records).toMatchObject([{ evidence: undefined }]);
  });
});

describe("Nuclei", () => {
  test.each([
    ["lines", `${nucleiLine()}\r\n\r\n${nucleiLine()}\r\n`],
    ["lines that end in commas", `${nucleiLine()},\n${nucleiLine()},\n`],
    ["a list", `[${nucleiLine()},${nucleiLine()}]`],
  ])("%s are read", async (_, report) => {
    const record = { host: "shop.example.test", port: 8443, cves: ["CVE-2099-0001"] };
    expect(await read(report)).toMatchObject({ records: [record, record], coverage: [] });
  });

  test.each(["", "[]"])("%j means that nothing was found", async (report) => {
    expect(await read(report)).toMatchObject({ format: "nuclei", records: [], coverage: [] });
  });

  test("a template that did not match is skipped", async () => {
    const { skipped } = await read(nucleiLine({ "matcher-status": false }));
    expect(skipped).toEqual({ "Templates that did not match": 1 });
  });

  test.each([
    ["CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N", 7.5],
    ["CVSS:2.0/AV:N/AC:L/Au:N/C:P/I:P/A:P", undefined],
  ])("with the vector %s the version 3 score is %s", async (vector, cvss3Score) => {
    const info = { classification: { "cvss-metrics": vector, "cvss-score": 7.5 } };
    expect((await read(nucleiLine({ info }))).records).toMatchObject([{ cvss3Score }]);
  });

  test("no request, and no secret that a template extracted, is kept", async () => {
    const secrets = {
      request: "hunter2",
      "curl-command": "hunter2",
      "extracted-results": ["hunter2"],
    };
    const { records } = await read(nucleiLine({ ...secrets, info: { tags: "cloud,token" } }));
    expect(records).toHaveLength(1);
    expect(JSON.stringify(records)).not.toContain("hunter2");
  });
});

test("Burp's issues are read without their requests or false positives", async () => {
  const { records, coverage, skipped } = await read(REPORTS.burp);
  expect(records).toMatchObject([
    {
      key: "https://shop.example.test|1049088|Café injection|/find [q parameter]",
      host: "shop.example.test",
      severity: "informational",
      cves: ["CVE-2099-0001"],
      evidence: "Like CVE-2099-0001",
      seenAt: new Date("2026-03-02T09:00:00Z"),
    },
  ]);
  expect(JSON.stringify(records)).not.toContain("hunter2");
  expect(coverage).toEqual([]);
  expect(Object.values(skipped)).toEqual([1]);
});

describe("Wapiti", () => {
  test("results with no parameter differ by what they say", async () => {
    const { records, coverage } = await read(wapiti());
    const asset = "http://shop.example.test/app/";
    expect(new Set(records.map(({ key }) => key)).size).toBe(2);
    expect(records[0]).toMatchObject({ asset, solution: "Set it.", cwe: 693 });
    expect(coverage).toMatchObject([{ asset, isPartial: undefined }]);
  });

  test.each([
    ["Wapiti 2.3.0", "high"],
    ["Wapiti 3.0.3", "high"],
    ["Wapiti 3.0.4", "low"],
    ["Wapiti 3.2.0", "low"],
  ])("in %s level 1 is %s", async (version, severity) => {
    expect((await read(wapiti({ version }))).records[0]?.severity).toBe(severity);
  });

  test("a scan that crawled no pages closes nothing", async () => {
    const { coverage } = await read(wapiti({ crawled_pages_nbr: 0 }));
    expect(coverage).toMatchObject([{ isPartial: true }]);
  });
});
