import {
  PDF_COLOURS,
  PDF_PAGE,
  type PdfBrand,
  addBookmark,
  drawLabel,
  drawLogoOrName,
  drawText,
  firstLines,
  fitText,
  layOutText,
} from "#actions/common";
import {
  MOST_LEADING_ASKS,
  SUBJECTS,
  SUBJECT_ORDER,
  monthName,
  monthsAfter,
} from "#domain/board-report";
import { readableOn } from "#domain/branding";
import { countOf, formatDate, oneParagraph } from "#domain/common";
import { LEVEL_LOOKS, NOTE, PILL_WIDTH, type Sheet, drawLevel } from "./parts.ts";

const { left, width, contentWidth } = PDF_PAGE;
const BANNER = { top: 96, height: 92 };
const NAME_BOX = { width: contentWidth, height: 26, smallest: 8 };
const SUBJECT_WIDTH = 82;
const TEXT = { size: 8.5 };
const POINT_INDENT = 14;

function drawBanner({ flow, facts, ink }: Sheet, background: string): void {
  const { pdf } = flow;
  const { month, lastDay, isPartial } = facts.period;
  const colour = readableOn(background);
  pdf.rect(0, BANNER.top, width, BANNER.height).fill(background);
  // A very pale banner would have no edge without these.
  for (const y of [BANNER.top, BANNER.top + BANNER.height]) {
    pdf.rect(0, y - 0.5, width, 1).fill(ink);
  }
  const title = `Board report: ${monthName(month)}`;
  drawLabel(pdf, title, { size: 22, bold: true, colour }, left, BANNER.top + 25);
  const name = oneParagraph(facts.organisationName, Infinity);
  const style = { size: 15, colour };
  const block =
    fitText(pdf, name, style, NAME_BOX) ??
    firstLines(pdf, layOutText(pdf, name, { ...style, size: NAME_BOX.smallest }, contentWidth), 2);
  drawText(pdf, block, left, BANNER.top + 54 - block.height / 2);
  const asAt = `Cyber security as at ${formatDate(lastDay)}${isPartial ? ": the month so far" : ""}`;
  drawLabel(pdf, asAt, { ...TEXT, colour }, left, BANNER.top + 76);
  flow.y = BANNER.top + BANNER.height + 14;
}

function drawHeadline({ flow, briefing }: Sheet): void {
  const { level, title, detail } = briefing.headline;
  const { colour, tint, symbol } = LEVEL_LOOKS[level];
  const inner = contentWidth - 24;
  const lead = layOutText(flow.pdf, `${symbol} ${title}`, { size: 12, bold: true, colour }, inner);
  const rest = layOutText(flow.pdf, detail, TEXT, inner);
  flow.pdf.roundedRect(left, flow.y, contentWidth, lead.height + rest.height + 16, 5).fill(tint);
  flow.gap(7);
  flow.write(lead, 12);
  flow.write(rest, 12);
  flow.gap(9);
}

function drawHeading({ flow, ink }: Sheet, title: string): void {
  flow.keepTogether(50);
  flow.gap(12);
  flow.paragraph(title, { size: 11, bold: true });
  flow.gap(2);
  flow.rule(ink, 1.25);
  flow.gap(4);
  addBookmark(flow, title);
}

function drawStanding({ flow, briefing }: Sheet): void {
  const { pdf } = flow;
  const indent = SUBJECT_WIDTH + PILL_WIDTH;
  for (const [index, subject] of SUBJECT_ORDER.entries()) {
    const { level, label, summary } = briefing.verdicts[subject];
    const block = layOutText(pdf, summary, TEXT, contentWidth - indent);
    if (index > 0) flow.rule();
    flow.gap(4.5);
    const middle = flow.y + block.lineHeight / 2;
    drawLabel(pdf, SUBJECTS[subject], { ...TEXT, bold: true }, left, middle);
    drawLevel(pdf, level, label, left + SUBJECT_WIDTH, middle);
    flow.write(block, indent);
    flow.gap(4.5);
  }
}

function drawPoint({ flow }: Sheet, marker: string, text: string): void {
  const block = layOutText(flow.pdf, text, TEXT, contentWidth - POINT_INDENT);
  flow.keepTogether(block.height + 2);
  flow.gap(2);
  drawText(flow.pdf, { ...block, lines: [marker] }, left, flow.y);
  flow.write(block, POINT_INDENT);
}

function drawNothing({ flow }: Sheet, text: string): void {
  flow.gap(2);
  flow.paragraph(text, { ...TEXT, colour: PDF_COLOURS.muted });
}

function drawAsks(sheet: Sheet): void {
  const { asks, headline } = sheet.briefing;
  const leading = asks.slice(0, MOST_LEADING_ASKS);
  for (const [index, { text }] of leading.entries()) drawPoint(sheet, `${index + 1}.`, text);
  if (asks.length === 0) {
    const isWhole = headline.level === "good";
    drawNothing(sheet, isWhole ? "Nothing this month." : "Nothing, on what has been measured.");
  } else if (asks.length > leading.length) {
    const more = countOf(asks.length - leading.length, "more request");
    sheet.flow.gap(2);
    sheet.flow.paragraph(`The sections that follow have ${more}.`, NOTE, POINT_INDENT);
  }
}

/** All that a director needs, for one who reads no further. */
export function drawFirstPage(sheet: Sheet, brand: PdfBrand, firmName: string): void {
  const { flow, facts, briefing } = sheet;
  drawLogoOrName(flow.pdf, brand.logo, brand.partnerName ?? firmName);
  drawBanner(sheet, brand.colour);
  drawHeadline(sheet);
  drawHeading(sheet, "Where the company stands");
  drawStanding(sheet);
  drawHeading(sheet, `What changed since ${monthName(monthsAfter(facts.period.month, -1))}`);
  for (const change of briefing.changes) drawPoint(sheet, "•", change);
  if (briefing.changes.length === 0) drawNothing(sheet, "No change was recorded.");
  drawHeading(sheet, "What the board should ask for");
  drawAsks(sheet);
}
