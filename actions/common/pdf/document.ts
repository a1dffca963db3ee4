import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";

export type Pdf = PDFKit.PDFDocument;

/** A4, in points. */
export const PDF_PAGE = { width: 595.28, height: 841.89, left: 54, contentWidth: 487.28 } as const;

const { resolve } = createRequire(import.meta.url);

// The fonts built into PDF readers cover only Western European letters.
const REGULAR_FONT = resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf");
const BOLD_FONT = resolve("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf");

/** Makes an A4 document. `draw` starts on the first page, and can revisit pages that it adds. */
export async function renderPdf(
  info: { title: string; author: string },
  draw: (pdf: Pdf) => void,
): Promise<Buffer> {
  const pdf = new PDFDocument({
    size: "A4",
    margin: 0,
    bufferPages: true,
    displayTitle: true,
    lang: "en-GB",
    info: { Title: info.title, Author: info.author },
  });
  pdf.registerFont("regular", REGULAR_FONT).registerFont("bold", BOLD_FONT);
  draw(pdf);
  pdf.end();
  return buffer(pdf);
}
