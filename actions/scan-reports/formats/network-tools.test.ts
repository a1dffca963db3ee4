import { describe, expect, test } from "vitest";
import { nmap, nmapHost, OPEN_SSH, REPORTS, TESTSSL_ENTRIES } from "../test-reports.ts";
import { read } from "../test-support.ts";

describe("Nmap", () => {
  test("only open ports are records, and only the ports scanned are covered", async () => {
    const { records, coverage } = await read(REPORTS.nmap);
    expect(records).toMatchObject([
      { key: "2001:db8::1|tcp|22", service: "ssh", severity: "informational" },
    ]);
    expect(records[0]).toMatchObject({ cves: ["CVE-2099-0001"], cvss3Score: undefined });
    expect(coverage).toMatchObject([{ asset: "2001:db8::1", ports: { protocol: "tcp" } }]);
    expect(coverage[0]?.ports?.ranges.map(String)).toEqual(["22,22", "80,90"]);
  });

  test("a host that was down or timed out is not covered", async () => {
    const hosts = nmapHost("", "", "down") + nmapHost(OPEN_SSH, 'timedout="true"');
    expect((await read(nmap(hosts))).coverage).toEqual([]);
  });

  test("a ping sweep closes nothing", async () => {
    expect((await read(nmap(nmapHost(""), ""))).coverage).toMatchObject([{ isPartial: true }]);
  });

  test("a scan that failed is refused with its reason", async () => {
    const failed = '<runstats><finished exit="error" errormsg="No route"/></runstats>';
    await expect(read(nmap(failed))).rejects.toThrow(/failed: No route/);
  });
});

describe("testssl.sh", () => {
  const nested = (protocols: object[]) =>
    JSON.stringify({
      scanResult: [{ targetHost: "shop.example.test", ip: "192.0.2.1", port: "443", protocols }],
      startTime: "1772442000",
    });

  test.each([
    ["flat", REPORTS.testssl],
    ["nested", nested(TESTSSL_ENTRIES)],
  ])("a %s report covers only the checks that ran", async (_, report) => {
    const { records, coverage } = await read(report);
    const asset = "shop.example.test/192.0.2.1";
    expect(records).toMatchObject([
      { key: `${asset}|443|SSLv3`, asset, title: "SSL 3 is offered", cves: ["CVE-2014-3566"] },
    ]);
    expect(coverage).toMatchObject([
      { asset, checks: ["SSLv3", "heartbleed"], ports: { ranges: [[443, 443]] } },
    ]);
  });

  test("a target that could not be reached is not covered", async () => {
    const report = await read(nested([{ id: "scanProblem", severity: "FATAL", finding: "No" }]));
    expect(report).toMatchObject({ coverage: [], scannedAt: new Date("2026-03-02T09:00:00Z") });
  });
});
