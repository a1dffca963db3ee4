import {
  PDF_COLOURS,
  PDF_PAGE,
  PDF_TONES,
  type PageFlow,
  type Pdf,
  type PdfCell,
  type Tone,
  addBookmark,
  drawLabel,
  drawPill,
  drawText,
  layOutText,
} from "#actions/common";
import {
  type BoardFacts,
  type Briefing,
  type Level,
  SUBJECTS,
  type Subject,
} from "#domain/board-report";
import { type Day, formatCount } from "#domain/common";
import { MDR_SEVERITY_LABELS, type MdrSeverity } from "#domain/mdr-sources";

/** What every section is drawn with. */
export interface Sheet {
  flow: PageFlow;
  facts: BoardFacts;
  briefing: Briefing;
  /** The day of drawing. */
  today: Day;
  /** The brand's colour, dark enough to show on paper. */
  ink: string;
}

const { left, contentWidth } = PDF_PAGE;

export const BODY = { size: 9 };
export const NOTE = { size: 8, colour: PDF_COLOURS.muted };
export const PILL_WIDTH = 104;
export const FIGURES_HEIGHT = 62;
export const CAPTION_HEIGHT = 29;
export const BARS = { size: 8.5, rowHeight: 18, thickness: 9 };
/** Scanners and people write titles and names of any length. */
export const LONGEST_TITLE = 140;

/** Grey, so that what is not known never reads as a pass. */
const UNKNOWN = { colour: PDF_COLOURS.muted, tint: "#ECEAF2", fill: "#8A869C", symbol: "?" };
export const LEVEL_LOOKS: Record<Level, (typeof PDF_TONES)[Tone]> = {
  ...PDF_TONES,
  unknown: UNKNOWN,
};

const SEVERITY_TONES: Partial<Record<MdrSeverity, Tone>> = {
  critical: "bad",
  high: "attention",
  medium: "fair",
};

export function severityCell(severity: MdrSeverity): PdfCell {
  const text = MDR_SEVERITY_LABELS[severity];
  const tone = SEVERITY_TONES[severity];
  return tone ? { text, tone } : text;
}

/** A pill whose middle is at `y`. */
export function drawLevel(pdf: Pdf, level: Level, text: string, x: number, y: number): void {
  const size = 7.5;
  if (level !== "unknown") return drawPill(pdf, { text, tone: level }, { x, y, size });
  const style = { size, bold: true, colour: UNKNOWN.colour };
  const [words = ""] = layOutText(pdf, `${UNKNOWN.symbol} ${text}`, style, Infinity).lines;
  const padding = size * 0.8;
  const width = pdf.widthOfString(words) + 2 * padding;
  pdf.roundedRect(x, y - size, width, 2 * size, size).fill(UNKNOWN.tint);
  drawLabel(pdf, words, style, x + padding, y);
}

/** A heading and the subject's verdict. `following` is the room for what must stay with them. */
export function startSection(sheet: Sheet, subject: Subject, following = 0): void {
  const { flow, ink, briefing } = sheet;
  const { level, label, summary } = briefing.verdicts[subject];
  const block = layOutText(flow.pdf, summary, BODY, contentWidth - PILL_WIDTH);
  flow.heading(SUBJECTS[subject], ink, block.height + 10 + following);
  addBookmark(flow, SUBJECTS[subject]);
  drawLevel(flow.pdf, level, label, left, flow.y + block.lineHeight / 2);
  flow.write(block, PILL_WIDTH);
  flow.gap(10);
}

/** Everything that the board should ask for on the subject, whether or not it made the first page. */
export function endSection({ flow, briefing }: Sheet, subject: Subject): void {
  const { asks } = briefing.verdicts[subject];
  if (asks.length === 0) return;
  flow.gap(7);
  flow.labelled("Ask for", asks.map(({ text }) => text).join("\n"), BODY.size, 50);
}

/** Names a chart or a table. `following` is its height. */
export function drawCaption(flow: PageFlow, text: string, following: number): void {
  flow.keepTogether(CAPTION_HEIGHT + following);
  if (!flow.isAtTop) flow.gap(10);
  flow.paragraph(text, { ...BODY, bold: true });
  flow.gap(5);
}

export function drawNote(flow: PageFlow, text: string): void {
  flow.gap(6);
  flow.paragraph(text, NOTE);
  flow.gap(2);
}

/** A row of large figures, each over its label. */
export function drawFigures(flow: PageFlow, figures: Record<string, number>): void {
  const { pdf } = flow;
  const entries = Object.entries(figures);
  const gutter = 6;
  const width = (contentWidth + gutter) / entries.length - gutter;
  flow.keepTogether(FIGURES_HEIGHT);
  for (const [index, [label, value]] of entries.entries()) {
    const x = left + index * (width + gutter);
    pdf.roundedRect(x, flow.y, width, FIGURES_HEIGHT - gutter, 4).fill(PDF_COLOURS.panel);
    drawLabel(pdf, formatCount(value), { size: 14, bold: true }, x + 9, flow.y + 17);
    drawText(pdf, layOutText(pdf, label, { ...NOTE, size: 7.5 }, width - 14), x + 9, flow.y + 29);
  }
  flow.gap(FIGURES_HEIGHT);
}
