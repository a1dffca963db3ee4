import { renderSpreadsheet } from "#actions/common";
import { IMPORT_COLUMNS } from "#domain/imports";

const COLUMNS = Object.values(IMPORT_COLUMNS).map(({ headings: [heading], guide }) => ({
  heading,
  guide,
  width: Math.max(heading.length + 4, 20),
}));

/** These are formatted as text, so that Excel leaves phone numbers as they are typed. */
const BLANK_ROWS = 200;

let workbook: Promise<Buffer> | undefined;

/** It has no example row, which someone would leave in and import. */
export function workbookTemplate(): Promise<Buffer> {
  workbook ??= renderSpreadsheet([
    {
      name: "Clients",
      columns: COLUMNS,
      rows: Array.from({ length: BLANK_ROWS }, () => COLUMNS.map(() => "")),
    },
    {
      name: "Guide",
      columns: [
        { heading: "Column", width: 30 },
        { heading: "What it holds", width: 90 },
      ],
      rows: COLUMNS.map(({ heading, guide }) => [heading, guide]),
    },
  ]);
  return workbook;
}

/** The byte-order mark makes Excel save it again as UTF-8. */
export function csvTemplate(): Buffer {
  return Buffer.from(`\uFEFF${COLUMNS.map(({ heading }) => heading).join(",")}\r\n`);
}
