import { CsvError, type Info, type Options, parse } from "csv-parse/sync";
import { type Line, cleanCell } from "#domain/files";
import { decodeText } from "./decode.ts";
import { bestOf } from "./headings.ts";
import {
  MAX_COLUMNS,
  MAX_TITLE_LINES,
  type SheetOptions,
  tooManyColumns,
  tooManyRows,
  unreadable,
} from "./layout.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const SNIFFED_CHARACTERS = 32_768;

/** Excel's way for a file to name its delimiter. It is not shown as a row. */
const SEPARATOR_LINE = /^"?sep=.?"?[,;\t]*(?:\r\n?|\n)/i;

const FORGIVING: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** A sheet that was formatted to its end is saved with a million rows of nothing but commas. */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ",;|\t\r\n \0\x1a".includes(text.charAt(end - 1))) end -= 1;
  const restOfLine = text.slice(end).search(/[\r\n\0\cZ]|$/);
  return text.slice(0, end + restOfLine);
}

function toLines(records: string[][]): Line[] {
  return records
    .map((record, index) => ({ number: index + 1, cells: record.map(cleanCell) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** The one that reveals the most headings, so that commas in a title or in names cannot mislead. */
function chooseDelimiter(text: string, rate: SheetOptions["rate"]): string {
  const start = text.slice(0, SNIFFED_CHARACTERS);
  const tries = DELIMITERS.map((delimiter) => {
    const options = { ...FORGIVING, delimiter, to: 200, skip_records_with_error: true };
    return { delimiter, known: rate(toLines(parse(start, options))) };
  });
  return bestOf(tries)?.delimiter ?? ",";
}

/** Two bare ditto marks (") read as quotation marks, and would swallow the row between them. */
function isBetweenDittos(cell: string, delimiter: string): boolean {
  const startsAtMark = cell.startsWith(delimiter) || /^[\r\n]/.test(cell);
  return startsAtMark && cell.endsWith(delimiter) && /[\r\n]/.test(cell);
}

/** Parsing up to the limit takes seconds, so a file that is plainly past it is not parsed. */
function hasMoreRowsThan(text: string, most: number): boolean {
  let rows = 0;
  let isQuoted = false;
  // A line break counts only outside quotation marks, and only before a row that has a value.
  for (const [mark] of text.matchAll(/"|\n(?=[,;|\t"]{0,20}\w)/g)) {
    if (mark === '"') isQuoted = !isQuoted;
    else if (!isQuoted && ++rows > most) return true;
  }
  return false;
}

/** Reads CSV and its relatives, and stops as soon as a limit is passed. */
export function readDelimited(bytes: Buffer, options: SheetOptions): Line[] {
  const { limits, rate, tidy = cleanCell } = options;
  const text = withoutBlankEnd(decodeText(bytes).replace(SEPARATOR_LINE, ""));
  const mostLines = limits.rows + MAX_TITLE_LINES + 1;
  if (hasMoreRowsThan(text, mostLines)) throw tooManyRows(limits);
  const delimiter = chooseDelimiter(text, rate);
  const lines: Line[] = [];
  const keep = (record: string[], { records, empty_lines, invalid_field_length }: Info): null => {
    const number = records + empty_lines;
    if (record.slice(MAX_COLUMNS).some(Boolean)) throw tooManyColumns();
    if (record.some((cell) => isBetweenDittos(cell, delimiter))) {
      throw unreadable(
        `Row ${number} has a quotation mark (") by itself. Write out what it stands for.`,
      );
    }
    const cells = record.slice(0, MAX_COLUMNS).map(tidy);
    if (cells.some(Boolean)) lines.push({ number, cells });
    // Blank rows take time too, so there is room for a few beside each real one and no more.
    if (lines.length > mostLines || number > mostLines * 5) throw tooManyRows(limits);
    if (invalid_field_length > mostLines * 2) throw tooManyRows(limits);
    return null;
  };
  try {
    // The parser builds an Error for each row of another width, which makes those rows slow.
    parse(text, { ...FORGIVING, delimiter, skip_empty_lines: true, on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const rowsBefore = Number(error.records) + Number(error.empty_lines);
    throw unreadable(`Row ${rowsBefore + 1} opens a quotation mark (") and never closes it.`);
  }
  return lines;
}
