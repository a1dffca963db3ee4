import { Refusal, startOf } from "#domain/common";
import type { Line } from "#domain/files";
import { familyNamedIn, familyOfHardware, familyOfVersion } from "../systems/family.ts";
import { plain } from "../systems/words.ts";
import { type DeviceField, meaningOf } from "./fields.ts";

/** Rows under one row of headings. A sheet that was typed by hand may hold several. */
export interface DeviceTable {
  /** Missing when the rows begin with no headings. */
  headingLine?: Line;
  /** One for each column, and no two alike. */
  headings: string[];
  /** What stands above the first headings of a sheet. */
  titles: Line[];
  rows: Line[];
  /** The same headings again, as on each page of a report. */
  repeats: Line[];
}

const MOST_TITLE_LINES = 30;
const MOST_TABLES = 100;

/** "Computer" and "Server" are headings, but also values. These are only ever headings. */
const TELLING_FIELDS: DeviceField[] = ["os", "version", "model", "serial", "quantity"];

function fieldsIn(cells: string[]): Set<DeviceField> {
  return new Set(cells.flatMap((cell) => (cell && meaningOf(cell)?.field) || []));
}

export function speaksOfSystem(cell: string): boolean {
  const text = plain(cell);
  return Boolean(familyNamedIn(text) ?? familyOfHardware(text) ?? familyOfVersion(text));
}

function holdsDevice({ cells }: Line): boolean {
  return cells.some((cell) => speaksOfSystem(cell) && !meaningOf(cell));
}

function filledCells({ cells }: Line): number {
  return cells.filter(Boolean).length;
}

/** How well lines read as a list of devices, by which a CSV file's delimiter is chosen. */
export function rateDeviceLines(lines: Line[]): number {
  const top = lines.slice(0, MOST_TITLE_LINES + 1);
  const known = Math.max(0, ...top.map(({ cells }) => fieldsIn(cells).size));
  const split = lines.filter(({ cells }) => cells.length > 1).length;
  return known + split / (lines.length + 1);
}

function isHeadingLine({ cells }: Line): boolean {
  // Nearly every row is a device, so a look at its first cells must be enough to pass it over.
  const start = cells.filter(Boolean).slice(0, 6);
  if (fieldsIn(start.filter((cell) => !/\d\d/.test(cell))).size === 0) return false;
  const fields = fieldsIn(cells);
  if (fields.size < 2 || !TELLING_FIELDS.some((field) => fields.has(field))) return false;
  return !cells.some((cell) => /\d/.test(cell) && speaksOfSystem(cell) && !meaningOf(cell));
}

/** Where the first table starts. Headings in an unknown language are the row above the devices. */
function firstTableIn(lines: Line[]): { at: number; hasHeadings: boolean } {
  const top = lines.slice(0, MOST_TITLE_LINES + 1);
  const widest = Math.max(...top.map(filledCells));
  const isWide = (line: Line): boolean => filledCells(line) > widest / 2;
  const headed = top.findIndex(isHeadingLine);
  if (headed >= 0) return { at: headed, hasHeadings: true };
  const at = Math.max(top.findIndex(isWide), 0);
  const first = top[at];
  return { at, hasHeadings: first !== undefined && !holdsDevice(first) };
}

function columnLetters(index: number): string {
  const before = index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : "";
  return before + String.fromCharCode(65 + (index % 26));
}

function headingsOf(cells: string[], rows: Line[]): string[] {
  const width = rows.reduce((most, row) => Math.max(most, row.cells.length), cells.length);
  return Array.from({ length: width }, (_, index) => {
    const cell = startOf(cells[index] ?? "", 100);
    const column = `Column ${columnLetters(index)}`;
    if (!cell) return column;
    const isRepeat = cells.slice(0, index).some((other) => startOf(other, 100) === cell);
    return isRepeat ? `${cell} (${column})` : cell;
  });
}

/** Splits a sheet at each row of headings. */
export function tablesIn(lines: Line[]): DeviceTable[] {
  const { at, hasHeadings } = firstTableIn(lines);
  const begin = (headingLine?: Line, titles: Line[] = []): DeviceTable => {
    return { headingLine, titles, headings: [], rows: [], repeats: [] };
  };
  let table = begin(hasHeadings ? lines[at] : undefined, lines.slice(0, at));
  const tables = [table];
  for (const line of lines.slice(hasHeadings ? at + 1 : at)) {
    if (table.headingLine?.cells.every((cell, index) => cell === (line.cells[index] ?? ""))) {
      table.repeats.push(line);
    } else if (isHeadingLine(line)) {
      table = begin(line);
      tables.push(table);
    } else {
      table.rows.push(line);
    }
  }
  if (tables.length > MOST_TABLES) {
    throw new Refusal(
      `A sheet can have at most ${MOST_TABLES} different rows of headings.`,
      "invalid-input",
    );
  }
  return tables.map((each) => ({
    ...each,
    headings: headingsOf(each.headingLine?.cells ?? [], each.rows),
  }));
}
