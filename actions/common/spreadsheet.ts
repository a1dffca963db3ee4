import writeExcelFile, { type Cell, type Row } from "write-excel-file/node";

type Value = string | number;

export interface TextSheet {
  /** Up to 31 characters. */
  name: string;
  /** Widths are in characters. */
  columns: { heading: string; width: number }[];
  rows: Value[][];
}

const CELL_LIMIT = 32_767;

// What XML forbids or the writer would drop, and any underscore that Excel would read as an escape.
const NEEDS_ESCAPE =
  /(?![\t\n])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\uFFFD]|_(?=x[\da-f]{4})/giu;

/** The file format's own notation, which Excel turns back into the character. */
function escapeUnit(unit: string): string {
  return `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
}

function escapeText(text: string): string {
  return text.replace(NEEDS_ESCAPE, (found) => found.split("").map(escapeUnit).join(""));
}

function splitToFit(text: string): string[] {
  const pieces: string[] = [];
  let rest = text;
  while (rest.length > CELL_LIMIT) {
    const endsInsidePair = (rest.codePointAt(CELL_LIMIT - 1) ?? 0) > 0xffff;
    const end = endsInsidePair ? CELL_LIMIT - 1 : CELL_LIMIT;
    pieces.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...pieces, rest];
}

/** One row, and as many more as its longest text needs. The first cell says that they continue. */
function withContinuations(row: Value[]): Value[][] {
  const cells = row.map((value) => (typeof value === "string" ? splitToFit(value) : [value]));
  const marker = `${String(row[0]).slice(0, 100)} (continued)`;
  return Array.from({ length: Math.max(1, ...cells.map(({ length }) => length)) }, (_, line) =>
    cells.map((pieces, column) => pieces[line] ?? (column === 0 ? marker : "")),
  );
}

function textCell(
  text: string,
  style: { fontWeight?: "bold"; backgroundColor?: string } = {},
): Cell {
  // The "@" format keeps "=1+1" as text even after someone edits the cell.
  return {
    type: String,
    value: escapeText(text),
    format: "@",
    wrap: true,
    alignVertical: "top",
    ...style,
  };
}

function valueCell(value: Value): Cell {
  if (typeof value === "string") return textCell(value);
  return { type: Number, value, alignVertical: "top" };
}

function sheetRows({ columns, rows }: TextSheet): Row[] {
  return [
    columns.map(({ heading }) =>
      textCell(heading, { fontWeight: "bold", backgroundColor: "#E9E7F0" }),
    ),
    ...rows.flatMap(withContinuations).map((row) => row.map(valueCell)),
  ];
}

/** An xlsx file of wrapped text under frozen headings. No cell is ever a formula or cut short. */
export function renderSpreadsheet(sheets: TextSheet[]): Promise<Buffer> {
  return writeExcelFile(
    sheets.map((sheet) => ({
      sheet: sheet.name,
      data: sheetRows(sheet),
      columns: sheet.columns.map(({ width }) => ({ width })),
      stickyRowsCount: 1,
    })),
    { fontFamily: "Calibri", fontSize: 11 },
  ).toBuffer();
}
