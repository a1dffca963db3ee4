import { pipeline, Readable } from "node:stream";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseWhole } from "csv-parse/sync";
import { REPORT_LIMITS } from "#domain/findings";
import { type Bytes, decodeText } from "./decode.ts";
import { entryTooLarge, truncated, unreadable } from "./refusals.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_COLUMNS = 1000;
const MAX_HEADER_LENGTH = 20_000;
const PREAMBLE_ROWS_KEPT = 20;
/** Remarks have one cell. So has each line of a text that lost its quotation marks, and those are slow to parse. */
const MOST_LONE_CELLS = 10_000;

const FORGIVING: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  ltrim: true,
  ignore_last_delimiters: MAX_COLUMNS,
  max_record_size: REPORT_LIMITS.entryBytes,
};

/** How scanners and spreadsheets write an empty cell. */
const EMPTY = new Set(["", "-", "'-", "N/A", "n/a", "null"]);

export interface TableLayout {
  /** Headings are in lower case, with spaces for underscores, here and in `Row`. */
  isHeader(headings: string[]): boolean;
  /** A file must have one of these columns to be of any use. */
  hostColumns: string[];
  /** A row that is rightly shorter than the header, even at the very end of the file. */
  isClosingRow?(cells: string[]): boolean;
}

interface Header {
  columns: Map<string, number[]>;
  width: number;
  /** The first few rows above it. */
  preamble: string[][];
}

export class Row {
  readonly header: Header;
  private readonly cells: string[];

  constructor(header: Header, cells: string[]) {
    this.header = header;
    this.cells = cells;
  }

  /** The first of these columns that has anything in it. */
  get(...headings: string[]): string | undefined {
    for (const heading of headings) {
      for (const index of this.header.columns.get(heading) ?? []) {
        const cell = this.cells[index]?.trim() ?? "";
        if (!EMPTY.has(cell)) return cell;
      }
    }
    return undefined;
  }

  /** An id or a port in plain digits, though a spreadsheet wrote "10,107", "443.0" or "1.0E+5". */
  whole(...headings: string[]): string | undefined {
    const cell = this.get(...headings);
    if (!cell || cell.length > 30 || /^\d+$/.test(cell)) return cell;
    const text = cell.normalize("NFKC").replace(/^'/, "");
    if (/^\d{1,3}([,. ']\d{3})+$/.test(text)) return text.replace(/\D/g, "");
    const number = /^\d/.test(text) ? Number(text.replace(",", ".")) : NaN;
    return Number.isSafeInteger(number) ? String(number) : cell;
  }

  /** The first of the addresses in the first of these columns that has any. */
  address(...headings: string[]): string | undefined {
    return this.get(...headings)?.split(/[,;\r\n]/, 1)[0];
  }
}

function headingsOf(cells: string[]): string[] {
  return cells.map((cell) =>
    cell
      .slice(0, 100)
      .toLowerCase()
      .replace(/[\s_]+/g, " ")
      .trim(),
  );
}

/** The delimiter with which a line is this layout's header, if there is one. */
export function headerDelimiter(line: string, layout: TableLayout): string | undefined {
  if (line.length > MAX_HEADER_LENGTH) return undefined;
  return DELIMITERS.filter((delimiter) => line.includes(delimiter)).find((delimiter) => {
    const [cells = []] = parseWhole(line, {
      ...FORGIVING,
      delimiter,
      skip_records_with_error: true,
    });
    return layout.isHeader(headingsOf(cells));
  });
}

function headerOf(cells: string[], layout: TableLayout, preamble: string[][]): Header {
  const headings = headingsOf(cells);
  const columns = new Map<string, number[]>();
  headings.forEach((name, index) => columns.set(name, [...(columns.get(name) ?? []), index]));
  if (!layout.hostColumns.some((name) => columns.has(name))) {
    throw unreadable("The report has no column of hosts. Export it again with the IP address.");
  }
  return { columns, width: headings.findLastIndex(Boolean) + 1, preamble };
}

async function* records(text: AsyncIterable<string>, delimiter: string): AsyncGenerator<string[]> {
  const parser = parse({ ...FORGIVING, delimiter });
  // A failure at either end destroys the parser, and so is thrown by the loop.
  pipeline(Readable.from(text, { highWaterMark: 1 }), parser, () => undefined);
  try {
    yield* parser as AsyncIterable<string[]>;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code === "CSV_QUOTE_NOT_CLOSED") throw truncated("last row");
    if (error.code === "CSV_MAX_RECORD_SIZE") throw entryTooLarge();
    throw unreadable(`The CSV is broken at line ${parser.info.lines}: a quotation mark is astray.`);
  }
}

/** Streams the rows under the header that are not blank. */
export async function* tableRows(
  bytes: Bytes,
  delimiter: string,
  layout: TableLayout,
): AsyncGenerator<Row> {
  let endsItsLine = false;
  async function* text(): AsyncGenerator<string> {
    for await (const piece of decodeText(bytes)) {
      endsItsLine = /[\r\n]/.test(piece.slice(-1));
      yield piece;
    }
  }
  const preamble: string[][] = [];
  let header: Header | undefined;
  let isShort = false;
  let loneCells = 0;
  for await (const cells of records(text(), delimiter)) {
    if (cells.length === 1 && ++loneCells > MOST_LONE_CELLS) {
      throw unreadable("The CSV is broken: more than 10,000 of its rows have only one cell.");
    }
    // Reports that have been joined end to end repeat their header.
    const mayBeHeader = !header || header.columns.has(headingsOf(cells.slice(0, 1)).join());
    if (mayBeHeader && layout.isHeader(headingsOf(cells))) {
      header = headerOf(cells, layout, preamble);
    } else if (!header) {
      if (preamble.length < PREAMBLE_ROWS_KEPT) preamble.push(cells);
    } else if (cells.some((cell) => /[^\s\0\cZ]/.test(cell))) {
      isShort = cells.length < header.width && !layout.isClosingRow?.(cells);
      yield new Row(header, cells);
    }
  }
  if (!header) throw unreadable("The CSV is broken: a quotation mark above its header is astray.");
  if (isShort && !endsItsLine) throw truncated("last row");
}
