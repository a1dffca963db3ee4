import { TABLE_START_HEIGHT, drawTable } from "#actions/common";
import {
  CHART_MONTHS,
  alertsIn,
  hasIncidentResults,
  incidentsOpenedIn,
  monthsUpTo,
  wasMonitoredIn,
} from "#domain/board-report";
import { formatDate, listOf, oneParagraph } from "#domain/common";
import { SOURCE_HEALTH } from "#domain/mdr-sources";
import { MONTH_CHART_HEIGHT, drawMonthChart } from "./month-chart.ts";
import {
  CAPTION_HEIGHT,
  FIGURES_HEIGHT,
  LONGEST_TITLE,
  type Sheet,
  drawCaption,
  drawFigures,
  drawNote,
  endSection,
  severityCell,
  startSection,
} from "./parts.ts";

function drawTotals({ flow, facts: { incidents, period } }: Sheet): void {
  drawFigures(flow, {
    "Alerts received": alertsIn(incidents, period.month),
    "Incidents opened": incidentsOpenedIn(incidents, period.month),
    "Incidents resolved": incidents.resolved,
    "Of those, malicious": incidents.confirmed,
    "Left open": incidents.open,
  });
}

function drawTrend({ flow, ink, facts: { incidents, period } }: Sheet): void {
  const months = monthsUpTo(period.month, CHART_MONTHS).map((month) => ({
    month,
    values: wasMonitoredIn(incidents, month) ? [incidentsOpenedIn(incidents, month)] : undefined,
  }));
  drawCaption(flow, "Incidents by month", MONTH_CHART_HEIGHT);
  drawMonthChart(flow, { series: [{ label: "Opened", colour: ink }], months });
}

async function drawWorst({ flow, facts }: Sheet): Promise<void> {
  const { worst } = facts.incidents;
  if (worst.length === 0) return;
  drawCaption(flow, "The incidents that matter most", TABLE_START_HEIGHT + 30);
  await drawTable(flow, {
    columns: [
      { heading: "Incident", share: 45 },
      { heading: "Severity", share: 15 },
      { heading: "Opened", share: 15 },
      { heading: "Outcome", share: 25 },
    ],
    rows: worst.map(({ title, severity, openedOn, outcome }) => [
      oneParagraph(title, LONGEST_TITLE),
      severityCell(severity),
      formatDate(openedOn),
      outcome ?? { text: "Still open.", look: "strong" },
    ]),
  });
}

function drawSources({ flow, facts }: Sheet): void {
  const { sources, cover } = facts.incidents;
  if (sources.length === 0 || cover !== "held") return;
  const named = sources
    .toSorted((a, b) => Number(a.health === "heard") - Number(b.health === "heard"))
    .map(({ name, health }) => `${name} (${SOURCE_HEALTH[health].label.toLowerCase()})`);
  drawNote(flow, `Sources of alerts: ${listOf(named)}.`);
}

export async function drawIncidents(sheet: Sheet): Promise<void> {
  const hasResults = hasIncidentResults(sheet.facts.incidents, sheet.facts.period.month);
  startSection(
    sheet,
    "incidents",
    hasResults ? FIGURES_HEIGHT + CAPTION_HEIGHT + MONTH_CHART_HEIGHT : 0,
  );
  if (hasResults) {
    drawTotals(sheet);
    drawTrend(sheet);
    await drawWorst(sheet);
    drawSources(sheet);
  }
  endSection(sheet, "incidents");
}
