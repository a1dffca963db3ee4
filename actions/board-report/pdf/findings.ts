import { type PdfCell, TABLE_START_HEIGHT, drawTable } from "#actions/common";
import {
  CHART_MONTHS,
  type Check,
  WEAKNESS_SEVERITIES,
  hasFindingResults,
  isCurrent,
  monthsUpTo,
  movementIn,
} from "#domain/board-report";
import { type Day, formatCount, formatDate, oneParagraph } from "#domain/common";
import { MONTH_CHART_HEIGHT, drawMonthChart } from "./month-chart.ts";
import {
  CAPTION_HEIGHT,
  FIGURES_HEIGHT,
  LEVEL_LOOKS,
  LONGEST_TITLE,
  type Sheet,
  drawCaption,
  drawFigures,
  drawNote,
  endSection,
  severityCell,
  startSection,
} from "./parts.ts";

function drawTotals({ flow, facts }: Sheet): void {
  const { findings, period } = facts;
  const { opened, fixed, atEnd } = movementIn(findings, period.month);
  drawFigures(flow, {
    "Opened in the month": opened,
    "Fixed in the month": fixed,
    "Left unfixed": atEnd,
    "Of those, past the 14 days": findings.overdue,
    "Of those, accepted as a risk": findings.accepted,
  });
}

function drawTrend({ flow, facts }: Sheet): void {
  const { findings, period } = facts;
  const months = monthsUpTo(period.month, CHART_MONTHS).map((month) => {
    const { opened, fixed } = movementIn(findings, month);
    const isMeasured = opened + fixed > 0 || findings.scannedMonths.includes(month);
    return { month, values: isMeasured ? [opened, fixed] : undefined };
  });
  const series = [
    { label: "Opened", colour: LEVEL_LOOKS.attention.fill },
    { label: "Fixed", colour: LEVEL_LOOKS.good.fill },
  ];
  drawCaption(flow, "Findings opened and fixed, by month", MONTH_CHART_HEIGHT);
  drawMonthChart(flow, { series, months });
}

function drawAccount({ flow, facts }: Sheet): Promise<void> {
  const { month, dayBefore, lastDay } = facts.period;
  const headings = [
    `Unfixed on ${formatDate(dayBefore)}`,
    "Opened",
    "Fixed",
    `Unfixed on ${formatDate(lastDay)}`,
  ];
  const rows = WEAKNESS_SEVERITIES.map((severity) => {
    const { atStart, opened, fixed, atEnd } = movementIn(facts.findings, month, [severity]);
    return [severityCell(severity), ...[atStart, opened, fixed, atEnd].map(formatCount)];
  });
  const figures = headings.map((heading) => ({
    heading,
    share: heading.includes(" ") ? 7 : 4,
    align: "right" as const,
  }));
  drawCaption(flow, "The month by severity", TABLE_START_HEIGHT + 30);
  return drawTable(flow, { columns: [{ heading: "Severity", share: 4 }, ...figures], rows });
}

async function drawWorst({ flow, facts }: Sheet): Promise<void> {
  const { worst } = facts.findings;
  if (worst.length === 0) return;
  drawCaption(flow, "The most serious left unfixed", TABLE_START_HEIGHT + 30);
  await drawTable(flow, {
    columns: [
      { heading: "Finding", share: 58 },
      { heading: "Severity", share: 15 },
      { heading: "First seen", share: 16 },
      { heading: "Places", share: 11, align: "right" },
    ],
    rows: worst.map(({ title, severity, firstSeenOn, count }) => [
      oneParagraph(title, LONGEST_TITLE),
      severityCell(severity),
      formatDate(firstSeenOn),
      formatCount(count),
    ]),
  });
}

function lastResultOf(check: Check, day: Day): PdfCell {
  if (!check.lastRunOn) return { text: "Not yet run", tone: "attention" };
  const date = formatDate(check.lastRunOn);
  if (!check.isRegular || isCurrent(check, day)) return date;
  return { text: `${date}: ${check.isHeld ? "over a month ago" : "ended"}`, tone: "attention" };
}

async function drawChecks({ flow, facts }: Sheet): Promise<void> {
  const { checks } = facts.findings;
  if (checks.length === 0) return;
  drawCaption(flow, "What was looked at", TABLE_START_HEIGHT + 30);
  await drawTable(flow, {
    columns: [
      { heading: "Service", share: 58 },
      { heading: "Latest result", share: 42 },
    ],
    rows: checks.map((check) => [check.name, lastResultOf(check, facts.period.lastDay)]),
  });
  drawNote(
    flow,
    "A finding is a weakness that one of these reported. Cyber Essentials allows 14 days to fix " +
      "a critical or high one, and accepting its risk does not stop that clock.",
  );
}

export async function drawFindings(sheet: Sheet): Promise<void> {
  const hasResults = hasFindingResults(sheet.facts.findings);
  startSection(
    sheet,
    "findings",
    hasResults ? FIGURES_HEIGHT + CAPTION_HEIGHT + MONTH_CHART_HEIGHT : 0,
  );
  if (hasResults) {
    drawTotals(sheet);
    drawTrend(sheet);
    await drawAccount(sheet);
    await drawWorst(sheet);
    await drawChecks(sheet);
  }
  endSection(sheet, "findings");
}
