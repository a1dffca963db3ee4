import { expect, test } from "vitest";
import { DEFAULT_PDF_BRAND } from "#actions/common";
import { drawnLines } from "../../../tests/support/pdf-lines.ts";
import { renderReportPdf } from "./pdf.ts";
import type { Issue, Report } from "./report.ts";

const NO_FINDINGS: Report = {
  firmName: "Northgate",
  organisationName: "Łódź Café",
  projectName: "External scanning",
  filters: ["Status: Open"],
  lastScannedAt: new Date("2026-06-01T12:00:00Z"),
  today: "2026-06-20",
  totals: { findings: 0, hosts: 0, open: 0, accepted: 0, exploited: 0, overdue: 0 },
  bySeverity: { critical: 0, high: 0, medium: 0, low: 0, informational: 0 },
  fixes: [],
  issues: [],
};

const LONG = "Très long résumé of a weakness\n".repeat(40);

const ISSUE: Issue = {
  id: "1",
  title: LONG,
  description: LONG,
  solution: "x".repeat(900),
  severity: "informational",
  findings: 1000,
  hosts: 900,
  first_host: "192.0.2.1",
  known_exploited: true,
  priority: 3,
  due_on: "2026-06-15",
  places: (["Open", "Remediated"] as const).map((status) => ({
    host: "h".repeat(253),
    port: 443,
    protocol: "tcp",
    location: LONG,
    status,
    fixed_in: null,
    due_on: "2026-06-15",
    fix_released_on: null,
    accepted_until: null,
    cves: ["CVE-2021-44228"],
    cvss3_score: 10,
  })),
};

const drawn = (report: Partial<Report>) =>
  drawnLines(() => renderReportPdf({ ...NO_FINDINGS, ...report }, DEFAULT_PDF_BRAND));

test("long texts and large counts stay in place, and what is left out is said", async () => {
  const findings = 1_000_000;
  const { misplaced, text } = await drawn({
    totals: { ...NO_FINDINGS.totals, findings, open: findings, overdue: findings },
    bySeverity: { ...NO_FINDINGS.bySeverity, informational: findings },
    fixes: [ISSUE, ISSUE, ISSUE],
    issues: [ISSUE, ISSUE, ISSUE],
  });
  expect(misplaced).toEqual([]);
  for (const words of [
    "Łódź Café",
    "Known exploited · 5 days overdue",
    "Due by 15/06/2026 *",
    "Marked fixed, awaiting a scan",
    "and 998 more",
    "997,000 other findings",
  ]) {
    expect(text).toContain(words);
  }
});

test("a project that was never scanned does not read as a clean one", async () => {
  expect((await drawn({})).text).toContain("No findings match these filters");
  expect((await drawn({ lastScannedAt: null })).text).toContain("No scan has finished yet");
});
