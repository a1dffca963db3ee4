import { createRequire } from "node:module";
import { LRUCache } from "lru-cache";
import PDFDocument from "pdfkit";

const { resolve } = createRequire(import.meta.url);

// The fonts built into PDF readers cover only Western European letters.
const FONT_FILES = {
  bold: resolve("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf"),
  regular: resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf"),
};

const REMEMBERED_CHARACTERS = 50_000;

/** What pdfkit keeps for each font of a document. It has no public way to reach this. */
interface DocumentFont {
  font: { hasGlyphForCodePoint(codePoint: number): boolean };
  layoutRun(word: string, features?: string[]): object;
}

export function currentFont(pdf: PDFKit.PDFDocument): DocumentFont {
  return (pdf as PDFKit.PDFDocument & { _font: DocumentFont })._font;
}

/** Choosing and spacing a word's glyphs is most of a document's work, so documents share it. */
function openShaper(file: string): DocumentFont["layoutRun"] {
  const font = currentFont(new PDFDocument({ font: file, autoFirstPage: false }));
  const words = new LRUCache<string, object>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (_run, word) => word.length + 1,
    memoMethod: (word) => font.layoutRun(word),
  });
  return (word, features) => (features ? font.layoutRun(word, features) : words.memo(word));
}

const shapers = new Map<string, DocumentFont["layoutRun"]>();

/** Gives a document the fonts "regular" and "bold". */
export function addFonts(pdf: PDFKit.PDFDocument): void {
  for (const [name, file] of Object.entries(FONT_FILES)) {
    const shaper = shapers.get(file) ?? openShaper(file);
    shapers.set(file, shaper);
    currentFont(pdf.registerFont(name, file).font(name)).layoutRun = shaper;
  }
}
