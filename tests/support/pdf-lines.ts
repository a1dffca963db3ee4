import PDFDocument from "pdfkit";
import { vi } from "vitest";

interface Line {
  text: string;
  page: number;
  x: number;
  right: number;
  top: number;
  bottom: number;
}

function overlap(a: Line, b: Line) {
  return (
    a.page === b.page && a.x < b.right && b.x < a.right && a.top < b.bottom && b.top < a.bottom
  );
}

/** Renders a PDF, and returns each line drawn with its page and its box. */
export async function drawnLines(render: () => Promise<Buffer>) {
  const lines: Line[] = [];
  const pages: unknown[] = [];
  const spy = vi.spyOn(PDFDocument.prototype, "text").mockImplementation(function (
    this: PDFKit.PDFDocument,
    ...args: unknown[]
  ) {
    const [text, x, y] = args as [string, number, number];
    const half = this.currentLineHeight() / 2;
    if (!pages.includes(this.page)) pages.push(this.page);
    lines.push({
      text,
      page: pages.indexOf(this.page) + 1,
      x,
      right: x + this.widthOfString(text),
      top: y - half,
      bottom: y + half,
    });
    return this;
  });
  await render().finally(() => spy.mockRestore());
  const misplaced = lines.filter(
    (a) =>
      a.x < 53 || a.right > 542 || a.bottom > 820 || lines.some((b) => a !== b && overlap(a, b)),
  );
  return { lines, misplaced, pages: pages.length, text: lines.map(({ text }) => text).join(" ") };
}
