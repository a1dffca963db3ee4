import { create as createQrCode } from "qrcode";
import { PDF_COLOURS } from "./colours.ts";
import type { Pdf } from "./document.ts";

/** Drawn as shapes rather than a picture, so that it stays sharp in print. */
export function drawQrCode(pdf: Pdf, url: string, x: number, y: number, side: number): void {
  const { modules } = createQrCode(url);
  const quietZone = 4;
  const unit = side / (modules.size + 2 * quietZone);
  pdf.rect(x, y, side, side).fill(PDF_COLOURS.paper);
  modules.data.forEach((isDark, index) => {
    const [row, column] = [Math.floor(index / modules.size), index % modules.size];
    if (isDark) pdf.rect(x + (column + quietZone) * unit, y + (row + quietZone) * unit, unit, unit);
  });
  pdf.fill("#000000");
}
