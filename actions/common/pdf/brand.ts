import { DEFAULT_THEME } from "#domain/common";

export interface PdfBrand {
  colour: string;
  logo?: Buffer;
  /** The reseller whose brand this is. It is never the certification body. */
  partnerName?: string;
}

export const DEFAULT_PDF_BRAND: PdfBrand = { colour: DEFAULT_THEME.primary };

/** A footer that also says whose brand the document wears. */
export function withProvider(footer: string, { partnerName }: PdfBrand): string {
  return partnerName ? `${footer} · Provided through ${partnerName}` : footer;
}
