import { setImmediate } from "node:timers/promises";
import {
  PageFlow,
  type PdfBrand,
  drawPageFurniture,
  renderPdf,
  withProvider,
} from "#actions/common";
import { type BoardFacts, briefingOf, monthName } from "#domain/board-report";
import { inkOf } from "#domain/branding";
import { type Day, formatDate, joined, oneParagraph } from "#domain/common";
import { drawCertification } from "./certification.ts";
import { drawFindings } from "./findings.ts";
import { drawFirstPage } from "./first-page.ts";
import { drawIncidents } from "./incidents.ts";
import { NOTE, type Sheet, drawCaption } from "./parts.ts";
import { drawReadiness } from "./readiness.ts";
import { drawScore } from "./score.ts";
import { drawTraining } from "./training.ts";

const LONGEST_NAME_IN_FOOTER = 70;

const SECTIONS: ((sheet: Sheet) => void | Promise<void>)[] = [
  drawCertification,
  drawReadiness,
  drawScore,
  drawFindings,
  drawIncidents,
  drawTraining,
];

function drawMethod({ flow, facts, today }: Sheet, firmName: string): void {
  const { lastDay, isPartial } = facts.period;
  drawCaption(flow, "About these figures", 0);
  const method = joined(
    " ",
    `Prepared by ${firmName} on ${formatDate(today)}, by fixed rules, from the records in the portal.`,
    isPartial
      ? "The month had not ended, so figures are as at the time of preparing."
      : `Figures are as at the end of ${formatDate(lastDay)}, UK time.`,
    !isPartial &&
      `These keep no history, and are as at ${formatDate(today)}: severities, due dates, ` +
        "course titles, official certificate details, the settings and last delivery of each source of alerts, " +
        "and whether an incident was later reopened or merged.",
    "Informational findings, and those of a Cyber Essentials Plus audit, are left out.",
    "Readiness is an estimate from the evidence held, and is not a certificate.",
  );
  flow.paragraph(method, NOTE);
}

export function renderBoardReport(
  facts: BoardFacts,
  brand: PdfBrand,
  { firmName, today }: { firmName: string; today: Day },
): Promise<Buffer> {
  const { organisationName, period } = facts;
  const title = `Board report, ${monthName(period.month)}`;
  return renderPdf({ title: `${title}: ${organisationName}`, author: firmName }, async (pdf) => {
    const flow = new PageFlow(pdf);
    const briefing = briefingOf(facts);
    const sheet: Sheet = { flow, facts, briefing, today, ink: inkOf(brand.colour) };
    drawFirstPage(sheet, brand, firmName);
    flow.newPage();
    drawMethod(sheet, firmName);
    for (const drawSection of SECTIONS) {
      // A month's reports are drawn one after another, so requests get a turn between sections.
      await setImmediate();
      await drawSection(sheet);
    }

    const footer = `${title}: ${oneParagraph(organisationName, LONGEST_NAME_IN_FOOTER)} · Confidential`;
    drawPageFurniture(pdf, withProvider(footer, brand), brand.colour);
  });
}
