type Value = string | number | null;

export const CSV_TYPE = "text/csv; charset=utf-8";

/** Begins a file, so that Excel reads it as UTF-8 and saves it again as that. */
export const BYTE_ORDER_MARK = "\uFEFF";

/**
 * A spreadsheet may skip white space, and may take the full-width signs for the plain ones. Text
 * that looks guarded already is guarded again, so that taking one guard off always restores it.
 */
const STARTS_A_FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

function csvCell(value: Value): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = STARTS_A_FORMULA.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

export function csvRow(values: Value[]): string {
  return `${values.map(csvCell).join(",")}\r\n`;
}

/** A whole file, for rows that fit in memory. The first holds the headings. */
export function csvFile(rows: Value[][]): Buffer {
  return Buffer.from(BYTE_ORDER_MARK + rows.map(csvRow).join(""));
}

/** Takes off the apostrophe with which `csvRow` keeps text from being run as a formula. */
export function unguardedCell(cell: string): string {
  return cell.startsWith("'") && STARTS_A_FORMULA.test(cell) ? cell.slice(1) : cell;
}
