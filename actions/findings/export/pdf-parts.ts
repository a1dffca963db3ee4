import {
  PDF_PAGE,
  type PageFlow,
  type Pdf,
  type TextStyle,
  drawText,
  layOutText,
} from "#actions/common";
import { SEVERITY_LABELS, SEVERITY_LOOKS, SHAPE_SIZE, type Severity } from "#domain/findings";
import { clip } from "./clip.ts";

/** A scanner's text is often wrapped at a width of its own, so its line breaks are dropped. */
export function oneParagraph(text: string, most: number): string {
  const whole = text.replace(/\s+/g, " ").trim();
  return whole.length <= most ? whole : clip(whole, most).replace(/ \S{0,20}…$/, "…");
}

/** Draws a short text inside a column of the page, without moving down. */
export function drawInColumn(
  flow: PageFlow,
  text: string,
  style: TextStyle,
  column: { indent: number; width: number },
): void {
  const block = layOutText(flow.pdf, text, style, column.width);
  drawText(flow.pdf, block, PDF_PAGE.left + column.indent, flow.y);
}

function drawShape(pdf: Pdf, severity: Severity, x: number, y: number): void {
  const { shape, colour } = SEVERITY_LOOKS[severity];
  const scale = 8 / SHAPE_SIZE;
  pdf.save().translate(x, y).scale(scale).path(shape).fill(colour).restore();
}

export const SEVERITY_WIDTH = 100;

/** The same word, shape and colour as on screen. */
export function drawSeverity(flow: PageFlow, severity: Severity, indent = 0): void {
  drawShape(flow.pdf, severity, PDF_PAGE.left + indent, flow.y + 2.5);
  const style = { size: 8.5, bold: true, colour: SEVERITY_LOOKS[severity].ink };
  const column = { indent: indent + 13, width: SEVERITY_WIDTH - 13 };
  drawInColumn(flow, SEVERITY_LABELS[severity], style, column);
}
