/** What people and spreadsheets write to say that there is nothing, a failed formula included. */
const NOTHING = /^(?:[-–—]+|#?n\/a|null|#(?:div\/0|ref|value|num|null)!|#name\?)$/i;

const INVISIBLE = /[\0\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF\p{Surrogate}]/gu;

/** A cell's text on one line, without the marks that keep a spreadsheet from changing it. */
export function cleanCell(raw: string): string {
  const text = raw.normalize("NFC").replace(INVISIBLE, "").replace(/\s+/g, " ").trim();
  const unmarked = /^="(.*)"$/.exec(text)?.[1] ?? text.replace(/^'/, "");
  return NOTHING.test(unmarked) ? "" : unmarked.trim();
}

/** The digits of a whole number such as "1,200" or "12.0". Anything else is left as it is. */
export function wholeNumberInCell(cell: string): string {
  // A larger exponent is a spreadsheet's rounding, which must not pass for the real number.
  if (/^\d(?:\.\d+)?e\+0?[0-5]$/i.test(cell)) return String(Number(cell));
  // Not three zeros, since "1.000" is a thousand in much of Europe.
  const [, digits] = /^(\d+|\d{1,3}(?:[, ']\d{3})+)(?:[.,]00?)?$/.exec(cell) ?? [];
  return digits?.replace(/\D/g, "") ?? cell;
}

/** Whether a spreadsheet has shown a long number as 4.47701E+11, and so lost its last digits. */
export function isRoundedNumber(cell: string): boolean {
  return /^\d(?:[.,]\d+)?e\+\d+$/i.test(cell);
}

/**
 * Gives back the plus that a spreadsheet drops from a phone number, and adds +44 to a British one
 * with or without its leading zero. Anything else is left as it is.
 */
export function phoneInCell(cell: string, { isBritish }: { isBritish: boolean }): string {
  const text = wholeNumberInCell(cell.replace(/^=/, "")).replace(/^\((\+\d+)\)/, "$1");
  if (!/^[\d ()-]+$/.test(text)) return text;
  const digits = text.replace("(0)", "").replace(/\D/g, "");
  if (/^00[1-9]\d{7,14}$/.test(digits)) return `+${digits.slice(2)}`;
  if (/^[1-9]\d{10,14}$/.test(digits)) return `+${digits}`;
  const [, national] = /^0?([1-9]\d{9})$/.exec(digits) ?? [];
  return isBritish && national ? `+44${national}` : text;
}
