import { Refusal } from "#domain/common";
import { cleanCell, plainHeading } from "#domain/files";
import type { SheetField } from "../columns.ts";
import { TEXT_LIMITS } from "../limits.ts";
import { quoted } from "../problems/problem.ts";

/** A field is left out where the sheet has no column for it. */
export type Cells = Partial<Record<SheetField, string>>;

export interface SheetRow {
  /** As a spreadsheet shows it. */
  row: number;
  cells: Cells;
}

export interface CellProblem {
  row: number;
  field?: SheetField;
  message: string;
}

/** What each step of reading has to tell the person who sent the sheet. */
export interface Remarks {
  problems: CellProblem[];
  ignored: string[];
  notes: string[];
}

/** Wording keeps its lines and its spacing. Word leaves a vertical tab for a line break. */
export function tidyText(raw: string): string {
  return raw
    .normalize("NFC")
    .replace(/[\0\uFEFF\p{Surrogate}]/gu, "")
    .replace(/\r*\n|[\r\v]/g, "\n")
    .trim();
}

/** Whether a cell says "none" with a dash or N/A. In wording, those would be the wording. */
export function saysNothing(cell: string): boolean {
  return /^(?:[-–—]*|n\/a)$/i.test(cell);
}

export function badInput(message: string): Refusal {
  return new Refusal(message, "invalid-input");
}

/** Reads a cell, or records why it cannot be read, so that the other cells are still checked. */
export function readCell<Value>(
  { row, cells }: SheetRow,
  field: SheetField,
  read: (cell: string) => Value,
  remarks: Remarks,
): Value | undefined {
  const cell = cells[field] ?? "";
  if (saysNothing(cell)) return undefined;
  try {
    return read(cell);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    remarks.problems.push({ row, field, message: error.message });
    return undefined;
  }
}

/** Makes a reader for a cell that holds one of a few labels, or the key of one. */
export function choiceAmong<Key extends string>(
  labels: Record<Key, string>,
): (cell: string) => Key {
  const entries = Object.entries(labels) as [Key, string][];
  return (cell) => {
    const typed = plainHeading(cleanCell(cell));
    const found = entries.find((names) => names.map(plainHeading).includes(typed));
    if (found) return found[0];
    const choices = entries.map(([, label]) => label).join(", ");
    throw badInput(`${quoted(cell)} is not one of: ${choices}.`);
  };
}

/** A key for something that the sheet names and gives no key. */
export function keyFrom(words: string): string {
  return words
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, TEXT_LIMITS.key - 10)
    .replace(/^-|-$/g, "");
}

/** Excel capitalises the start of a cell, and keys are always lower case. */
export function keyIn(cell = ""): string {
  return saysNothing(cell) ? "" : cell.toLowerCase();
}

/** What is left when a spreadsheet takes text that begins with "-" or "=" for a formula. */
const FORMULA_ERROR = /^#(?:NAME\?|REF!|VALUE!|DIV\/0!|NUM!|NULL!|ERROR!|N\/A)$/;

/** The base's cells under the row's own. A cell that only tidying has changed stays as it was. */
export function overlaid(earlier: Cells, { row, cells }: SheetRow, remarks: Remarks): SheetRow {
  const merged = { ...earlier };
  for (const [field, cell] of Object.entries(cells) as [SheetField, string][]) {
    if (cell === tidyText(earlier[field] ?? "")) continue;
    merged[field] = cell;
    if (!FORMULA_ERROR.test(cell)) continue;
    const message = `The cell holds the spreadsheet error ${cell}. Format it as Text, and type it again.`;
    remarks.problems.push({ row, field, message });
  }
  return { row, cells: merged };
}
