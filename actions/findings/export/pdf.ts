import { setImmediate } from "node:timers/promises";
import {
  PDF_COLOURS,
  PageFlow,
  type PdfBrand,
  drawPageFurniture,
  renderPdf,
  withProvider,
} from "#actions/common";
import { countOf } from "#domain/common";
import { DAYS_TO_FIX, SEVERITIES, SEVERITY_LABELS } from "#domain/findings";
import { type Entry, fixEntry, issueEntry } from "./pdf-findings.ts";
import { drawSummary, drawTitle } from "./pdf-summary.ts";
import type { Report } from "./report.ts";

const NOTE = { size: 8.5, colour: PDF_COLOURS.muted };

const ABOUT_DEADLINES =
  `Cyber Essentials allows ${DAYS_TO_FIX} days from a fix's release for a critical or high ` +
  "finding, or one with a CVSS v3 score of 7 or more. A deadline marked * runs from when the " +
  "finding was first seen, since the scanner gave no release date, so the true one may be earlier.";

async function drawSection<Item>(
  flow: PageFlow,
  heading: { title: string; colour: string },
  items: Item[],
  entryOf: (item: Item) => Entry,
): Promise<void> {
  for (const [index, item] of items.entries()) {
    const { height, draw } = entryOf(item);
    if (index === 0) flow.heading(heading.title, heading.colour, height);
    else flow.divider(height);
    draw();
    // Laying out text is slow, so other requests get a turn after each entry.
    await setImmediate();
  }
}

function scopeOf({ issues, totals }: Report): string {
  const listed = issues.reduce((sum, { findings }) => sum + findings, 0);
  const left = totals.findings - listed;
  if (left <= 0) return "Each issue is listed once, worst first, with where it was found.";
  return (
    `These are the worst ${countOf(issues.length, "issue")}. The summary also counts ` +
    `${countOf(left, "other finding")}, which the CSV export lists.`
  );
}

async function drawIssues(flow: PageFlow, report: Report, colour: string): Promise<void> {
  flow.newPage();
  flow.paragraph("Findings", { size: 20, bold: true });
  flow.gap(4);
  flow.paragraph(`${scopeOf(report)} ${ABOUT_DEADLINES}`, NOTE);
  for (const severity of SEVERITIES) {
    const count = countOf(report.bySeverity[severity], "finding");
    await drawSection(
      flow,
      { title: `${SEVERITY_LABELS[severity]}: ${count}`, colour },
      report.issues.filter((issue) => issue.severity === severity),
      (issue) => issueEntry(flow, issue, report.today),
    );
  }
}

/** A report for a manager: a summary, what to fix first, and then each issue by severity. */
export function renderReportPdf(report: Report, brand: PdfBrand): Promise<Buffer> {
  const { colour } = brand;
  const title = `Vulnerability report: ${report.organisationName}`;
  return renderPdf({ title, author: brand.partnerName ?? report.firmName }, async (pdf) => {
    const flow = new PageFlow(pdf);
    drawTitle(flow, report, brand.logo);
    drawSummary(flow, report, colour);
    await drawSection(flow, { title: "What to fix first", colour }, report.fixes, (fix) =>
      fixEntry(flow, fix, report.today),
    );
    if (report.issues.length > 0) await drawIssues(flow, report, colour);
    drawPageFurniture(pdf, withProvider(`${title} · Confidential`, brand), colour);
  });
}
