import fc from "fast-check";
import { expect, test } from "vitest";
import writeExcelFile, { type SheetData } from "write-excel-file/node";
import { Refusal } from "#domain/common";
import { cleanCell } from "#domain/files";
import { SEEDED } from "../../../tests/support/replies.ts";
import { readTable } from "./read-table.ts";

const LAYOUT = {
  headings: { name: ["Organisation name", "Name"], note: ["Note"], since: ["Since"] },
  keyColumn: "name",
  limits: { rows: 20, unpackedBytes: 1024 * 1024 },
} as const;

const read = (content: string | Buffer) => readTable(Buffer.from(content), LAYOUT);
const cellsIn = async (content: string | Buffer) =>
  (await read(content)).rows.map(({ cells }) => cells);

const workbook = (...sheets: SheetData[]) =>
  writeExcelFile(
    sheets.map((data, index) => ({ sheet: `S${index}`, data, dateFormat: "dd/mm/yyyy" })),
  ).toBuffer();

const ENCODINGS: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  (text) => Buffer.from(text, "utf16le"),
  (text) => Buffer.from(text.replaceAll("€", "\x80").replaceAll("’", "\x92"), "latin1"),
];

// A letter follows é, since the Windows-1252 bytes of é’’ are also a character in UTF-8.
const anyCell = fc
  .string({ unit: fc.constantFrom(...'ab1 ,;|\t"\n€’', "éa") })
  .map((text) => `x${text}`);

const anySaving = fc.record({
  delimiter: fc.constantFrom(",", ";", "\t", "|"),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
  encode: fc.constantFrom(...ENCODINGS),
  title: fc.constantFrom([], [["Clients, 2026; draft"], []], [["#TYPE Selected"]]),
  blank: fc.constantFrom([], [[]], [["", ""]]),
});

test("a table reads the same however it was saved", async () => {
  const anyRows = fc.array(fc.tuple(anyCell, anyCell), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(anyRows, anySaving, async (rows, saving) => {
    const { delimiter, newline, encode, title, blank } = saving;
    const quote = (cell: string) =>
      cell.includes(delimiter) || /["\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
    const lines = [
      ...title,
      ["Since", "Name", "Note"],
      ...rows.flatMap((row) => [["", ...row], ...blank]),
    ];
    const text = lines.map((line) => line.map(quote).join(delimiter)).join(newline);
    expect(await cellsIn(encode(text))).toEqual(
      rows.map(([name, note]) => ({ name: cleanCell(name), note: cleanCell(note) })),
    );
  });
  await fc.assert(property, SEEDED);
});

test("any bytes after a heading give a table or a refusal", async () => {
  const noise = fc.oneof(fc.uint8Array(), anyCell).map((each) => Buffer.from(each));
  const property = fc.asyncProperty(noise, async (bytes) => {
    const outcome = await read(Buffer.concat([Buffer.from("Name,Note\n"), bytes])).catch(
      (error) => error,
    );
    expect(outcome instanceof Refusal || outcome.rows.length > 0).toBe(true);
  });
  await fc.assert(property, SEEDED);
});

test("rows keep a spreadsheet's numbers, and what is not read is named", async () => {
  const text =
    'sep=;\nTitle\n\nName;ORGANIZATION_NAME*;Owner\nJo;"Two\nlines"\n\n;Hill;Al;shifted\n;Total;2';
  expect(await read(text)).toEqual({
    rows: [
      { number: 4, cells: { name: "Two lines" } },
      { number: 6, cells: { name: "Hill" }, overflow: "shifted" },
    ],
    leftOut: ["the column Name", "the column Owner", "the total in row 7"],
  });
});

test("padding with NUL is dropped", async () => {
  expect(await cellsIn("Name,Note\nHill\0\0,Bath")).toEqual([{ name: "Hill", note: "Bath" }]);
});

test("two files joined together read as one, even in two encodings", async () => {
  const parts = [Buffer.from("\uFEFFName\nRenée\n"), Buffer.from("Name\nZoë\n", "latin1")];
  expect(await cellsIn(Buffer.concat(parts))).toEqual([{ name: "Renée" }, { name: "Zoë" }]);
});

test("a workbook's table is found behind a cover sheet, with its dates and numbers", async () => {
  const table = [
    ["Title"],
    [],
    [null, "Name", "Note", "Since"],
    [null, "Hill", 447700900123, new Date("2026-03-01")],
  ];
  expect((await read(await workbook([["Name"], ["Cover"]], table))).rows).toEqual([
    { number: 4, cells: { name: "Hill", note: "447700900123", since: "2026-03-01" } },
  ]);
});

test("the limit on rows is exact, and a blank end does not count", async () => {
  expect(await cellsIn(`Name\n${"Hill\n".repeat(20)}${",,\n".repeat(100_000)}`)).toHaveLength(20);
  await expect(read(`Name\n${"Hill\n".repeat(21)}`)).rejects.toThrow("at most 20 rows");
});

const rowsOf = (count: number, cell: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => [cell(index)]);

const large = await workbook(rowsOf(100, (index) => `${index}`.padEnd(30_000, "x")));

/** The same archive, with every entry claiming to be empty. */
function understated(zip: Buffer): Buffer {
  const copy = Buffer.from(zip);
  for (const { index } of zip.toString("latin1").matchAll(/PK\cC\cD/g))
    copy.writeUInt32LE(0, index + 22);
  return copy;
}

test.each([
  ["nothing", "\uFEFF \n", "The file is empty"],
  ["no headings", "Hill,Bath", 'One column must be headed "Organisation name"'],
  ["only headings", "Name,Note\n", "no rows below them"],
  ["a heading twice", "Name,Note,note\nHill", "Row 1 has two columns for Note"],
  ["an open quote", 'Name\nHill\n"Dale\nFell', "Row 3 opens a quotation mark"],
  ["a flood of short blank rows", `Name,Town,Age\n${",\n".repeat(200)}Hill`, "at most 20 rows"],
  ["an open quotation after blank lines", 'Name\n\n\nHill\n\n"Dale', "Row 6 opens"],
  ["a flood of blank rows", `Name\n${"\n".repeat(1_000_000)}Hill`, "at most 20 rows"],
  ["too many columns", `Name\n${"a,".repeat(501)}`, "at most 500 columns"],
  ["a picture", Buffer.from("89504e470d0a1a0a0000000d4948445200000108", "hex"), "not a table"],
  ["an old workbook", Buffer.from("d0cf11e0a1b11ae1", "hex"), "old xls workbook"],
  ["half a workbook", (await workbook([["Name"]])).subarray(0, 700), "The file is damaged"],
  [
    "a long workbook",
    await workbook(rowsOf(200, (index) => (index ? "Hill" : "Name"))),
    "at most 20 rows",
  ],
  ["a workbook that unpacks large", large, "unpack to at most 1 MB"],
  ["a workbook that hides its size", understated(large), "unpack to at most 1 MB"],
])("refuses %s, and says why", async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test("a small workbook with one far cell cannot use up the server's memory", async () => {
  const far = [...Array(16_000).fill(null), "Stray"];
  const spread = await workbook([
    ["Name"],
    far,
    ...Array.from({ length: 8000 }, () => []),
    ["Hill"],
  ]);
  await expect(read(spread)).rejects.toThrow("spreads over too many cells");
});
