import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { addFonts } from "./fonts.ts";

export type Pdf = PDFKit.PDFDocument;

/** A4, in points. */
export const PDF_PAGE = { width: 595.28, height: 841.89, left: 54, contentWidth: 487.28 } as const;

/** Makes an A4 document. `draw` starts on the first page, and can revisit pages that it adds. */
export async function renderPdf(
  info: { title: string; author: string },
  draw: (pdf: Pdf) => void | Promise<void>,
): Promise<Buffer> {
  const pdf = new PDFDocument({
    size: "A4",
    margin: 0,
    bufferPages: true,
    displayTitle: true,
    lang: "en-GB",
    info: { Title: info.title, Author: info.author },
  });
  addFonts(pdf);
  await draw(pdf);
  pdf.end();
  return buffer(pdf);
}
