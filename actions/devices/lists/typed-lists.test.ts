import { strToU8, zipSync } from "fflate";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import writeExcelFile, { type SheetData } from "write-excel-file/node";
import { Refusal } from "#domain/common";
import { MAX_DEVICE_ROWS } from "#domain/devices";
import { SEEDED } from "../../../tests/support/replies.ts";
import { devicesIn, read, summaryOf } from "./test-support.ts";

const reasonsIn = async (text: string) =>
  (await read(text)).leftOut.map(({ row, reason }) => `${row}: ${reason}`);

describe("a sheet typed by hand", () => {
  const SHEET = `Hill & Dale: IT kit,,
    Device,OS,Qty
    Laptops,,
    Sales,Win10 Pro,3 x
    Accounts,"""",two
    Design,Sonoma,
    Subtotal,,6
    Device,OS,Qty
    SERVERS:,,
    intranet,Debian 13,1
    London office,,
    Jo's iPhone,,
    Big printer,n/a,1
    Old stock,Windows 7,0
    Checked by,,
    Server,Version,Operating system
    FILES,2022,Windows Server
    Total: 9 devices,,`;

  test("has its devices read, with the types of their headings", async () => {
    expect(await devicesIn(SHEET)).toEqual([
      "3 Desktop Windows 10 Pro",
      "2 Desktop Windows 10 Pro",
      "1 Desktop macOS 14",
      "1 Server Debian 13",
      "1 Mobile iOS",
      "1 Server Windows Server 2022",
    ]);
  });

  test("has every other row left out with its reason", async () => {
    expect(await reasonsIn(SHEET)).toEqual([
      "1: It stands above the headings.",
      "3: A heading for the rows below it.",
      "7: A total.",
      "8: A row of headings.",
      "9: A heading for the rows below it.",
      "11: A heading or a note.",
      "13: A printer, which is not a computer, phone or tablet.",
      "14: Its quantity is 0.",
      "15: A heading or a note.",
      "16: A row of headings.",
      "18: A total.",
    ]);
  });
});

test.each([
  ["3 x Dell", "", 3],
  ["4 laptops", "", 4],
  ["Laptops x12", "", 12],
  ["Laptop (x2)", "", 2],
  ["ThinkPad x13", "", 1],
  ["Laptop 2", "", 1],
  ["Total Fitness PC", "", 1],
  ["Printer PC", "", 1],
  ["Sales", '"1,200"', 1200],
  ["Sales", "x4", 4],
  ["Sales", "5.0", 5],
])("%j with the quantity %j is %i, with no doubt", async (name, cell, quantity) => {
  const { devices } = await read(`Name,OS,Quantity\n${name},Windows 11,${cell}`);
  expect(devices).toMatchObject([{ quantity, problems: [] }]);
});

test.each([
  ["Sales,Windows 11,about 5", 5],
  ["Sales,Windows 11,several", 1],
  ["Sales,Windows 11,1.200", 1],
  ["Sales,Windows 11,-3", 1],
  ["3 x Dell,Windows 11,4", 4],
  ["Hill, Jo,Windows 11,2", 1],
])("%j is counted as %i, and doubted", async (row, quantity) => {
  const { devices } = await read(`Name,OS,Quantity\n${row}`);
  expect(devices).toMatchObject([
    { quantity, problems: expect.arrayContaining([expect.any(String)]) },
  ]);
});

test("a column called Number is a quantity only when it does not number the rows", async () => {
  expect(await devicesIn("Number,OS\n1,iOS 26\n2,iOS 26")).toEqual([
    "1 Mobile iOS 26",
    "1 Mobile iOS 26",
  ]);
  expect(await devicesIn("Number,OS\n7,iOS 26\n2,iOS 26")).toEqual([
    "7 Mobile iOS 26",
    "2 Mobile iOS 26",
  ]);
});

test("a list with no headings is read by its contents, and says so", async () => {
  const { devices, notes } = await read("Front desk,Windows 11 Pro\nVan,Android 15");
  expect(devices).toMatchObject([{ name: "Front desk", row: 1 }, { name: "Van" }]);
  expect(notes).toContain('"Column B" was read as Operating system, going by what is in it.');
});

test("loose headings are understood, and a note in two cells is no device", async () => {
  const text =
    "Device,Model,OS / version,Quantity in use\nServer,R650,Debian 13,2\nLast updated,Nov 2026";
  expect(await devicesIn(text)).toEqual(["2 Server Debian 13"]);
});

test("one column of descriptions is enough", async () => {
  expect(await devicesIn("Device\n2 x Dell laptop Windows 11 Pro\niPhone\nPrinter")).toEqual([
    "2 Desktop Windows 11 Pro",
    "1 Mobile iOS",
  ]);
});

test("extended support is read from its column, or from the system's name", async () => {
  const { devices } = await read("OS,ESU\nWin 10,Yes\nWin 10,no\nWin 10 (ESU),\nWin 10 no ESU,");
  expect(devices.map((device) => device.hasExtendedSupport)).toEqual([true, false, true, false]);
});

describe("serial numbers", () => {
  const list = (...rows: string[]) => ["Name,OS,Serial,Last seen", ...rows].join("\n");
  const namesIn = async (text: string) => (await read(text)).devices.map(({ name }) => name);

  test.each([
    "",
    "To Be Filled By O.E.M.",
    "Default string",
    "System Serial Number",
    "0",
    "TBC",
    "Not Specified",
    "2.31E+13",
  ])("%j merges nothing", async (serial) => {
    expect(await namesIn(list(`A,iOS 26,${serial},`, `A,iOS 26,${serial},`))).toEqual(["A", "A"]);
  });

  test.each([
    ["2026-02-09 16:40:11.0000000", "2026-11-30T08:41:07Z"],
    ["30/11/2026 07:58", "01/12/2026 07:58"],
    ["11/30/2026 9:00 AM", "11/30/2026 1:00 PM"],
    ["9 Feb 2026", "1st March 2026"],
    ["1770000000", "1790000000000"],
    ["Never", "2026-01-01"],
  ])("of %j and %j, the later is kept", async (earlier, later) => {
    const rows = [`Old,iOS 18,S1,${earlier}`, `New,iOS 26,S1,${later}`];
    expect(await namesIn(list(...rows))).toEqual(["New"]);
    expect(await namesIn(list(...rows.toReversed()))).toEqual(["New"]);
  });

  test("dates that could be in either order are doubted when it matters", async () => {
    const { devices } = await read(list("A,iOS 18,S1,01/02/2026", "B,iOS 26,S1,02/01/2026"));
    expect(devices).toMatchObject([
      { name: "A", problems: [expect.stringContaining("which is newer")] },
    ]);
  });
});

test("a mapping overrides what was recognised, and mends what was not", async () => {
  const text = "Name,Tag,OS,Seats\nJo,PC-1,Windows 11,4";
  const { columns, devices } = await read(text, { Tag: "name", Seats: "quantity" });
  expect(columns.map(({ field }) => field)).toEqual([null, "name", "os", "quantity"]);
  expect(devices).toMatchObject([{ name: "PC-1", quantity: 4 }]);
  expect((await read(text, { OS: null })).problem).toContain("No operating system was found");
});

test("a workbook's sheets are all read, but not its cover or its summary", async () => {
  const sheets: Record<string, SheetData> = {
    Cover: [["Asset register"], ["Owner", "Jo"]],
    Servers: [
      ["Host", "OS", "Version"],
      ["web", "Ubuntu", 24.1],
    ],
    Phones: [
      ["User", "Model", "iOS version"],
      ["Al", "iPhone 13", new Date("2026-10-17")],
    ],
    Summary: [
      ["OS", "Count"],
      ["Ubuntu", 1],
    ],
  };
  const bytes = await writeExcelFile(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: "d-mmm" })),
  ).toBuffer();
  const { devices, leftOut } = await read(bytes);
  expect(devices.map(summaryOf)).toEqual(["1 Server Ubuntu 24.10", "1 Mobile iOS"]);
  expect(devices[1]).toMatchObject({ sheet: "Phones", row: 2 });
  expect(devices[1]?.problems[0]).toContain("turned into a date");
  expect(leftOut.map(({ sheet }) => sheet)).toEqual(["Cover", "Summary"]);
});

test.each([
  ["Name,Email\nJo,jo@example.test", "No operating system was found"],
  ["Name,OS\n", "no devices below them"],
  ["Name,OS,Type\nHall,,Printer", "Row 2, for one, was left out: A printer"],
])("%j has no devices, and says why", async (text, problem) => {
  expect(await read(text)).toMatchObject({
    devices: [],
    problem: expect.stringContaining(problem),
  });
});

const zipOf = (name: string, bytes: Uint8Array) => Buffer.from(zipSync({ [name]: bytes }));

test.each([
  ["nothing", "", "The file is empty"],
  ["a PDF", "%PDF-1.7", "not a table"],
  ["XML", "<?xml version='1.0'?><computers/>", "XML or a web page"],
  ["half of some JSON", '{"value":[{"os":"iOS"', "damaged or cut short"],
  ["JSON with no list", '{"error":"denied"}', "no list of devices"],
  ["bare ditto marks", 'Name,OS\nA,iOS 26\nB,"\nC,"\n', "Row 3 has a quotation mark"],
  ["a zip of something else", zipOf("a.png", strToU8("x")), "holds no CSV"],
  ["half of a zip", zipOf("a.csv", strToU8("OS\niOS")).subarray(0, 40), "damaged"],
  ["too many rows", `OS\n${"iOS\n".repeat(MAX_DEVICE_ROWS + 100)}`, "at most 50,000 rows"],
])("refuses %s", async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test("odd JSON leaves no half of a character, and a column with no name is passed over", async () => {
  const columns = ["OS", `a${"😀".repeat(60)}`, { Column: { toString: 1 } }];
  const list = await read({ columns, values: [["iOS 26\uD800", `a${"😀".repeat(40)}`, "x"]] });
  expect(list.devices).toHaveLength(1);
  expect(JSON.stringify(list)).not.toContain("\\ud8");
});

const CELLS = [
  "",
  "",
  "Total",
  "Laptops",
  "printer",
  "Win 11",
  "iPad",
  "3 x",
  "0",
  "S1",
  "OS",
  '"',
  "2026-01-01",
];

test("every row is either a device or left out, once", async () => {
  const anyCell = fc.oneof(fc.constantFrom(...CELLS), fc.stringMatching(/^[a-z][a-z\d ]{0,8}$/));
  const anyRow = fc
    .array(anyCell, { minLength: 1, maxLength: 6 })
    .filter((cells) => cells.some(Boolean));
  const property = fc.asyncProperty(fc.array(anyRow, { maxLength: 8 }), async (rows) => {
    const lines = rows.map((cells) =>
      cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(","),
    );
    const { devices, leftOut } = await read(
      ["Name,OS,Type,Qty,Serial", "A,iOS 26", ...lines].join("\n"),
    );
    const numbers = [...devices, ...leftOut]
      .map(({ row }) => row)
      .toSorted((one, other) => one - other);
    expect(numbers).toEqual(Array.from({ length: rows.length + 1 }, (_, index) => index + 2));
  });
  await fc.assert(property, SEEDED);
});

test("any bytes give a list or a refusal", async () => {
  const start = fc.constantFrom("", "Name,OS\n", "PK\x03\x04", '[{"os":');
  const property = fc.asyncProperty(start, fc.uint8Array(), async (text, noise) => {
    const outcome = await read(Buffer.concat([Buffer.from(text), noise])).catch((error) => error);
    expect(outcome instanceof Refusal || Array.isArray(outcome.devices)).toBe(true);
  });
  await fc.assert(property, SEEDED);
});
