import { readSheet } from "read-excel-file/node";
import { expect, test } from "vitest";
import { renderSpreadsheet } from "./spreadsheet.ts";

async function roundTrip(...rows: string[][]) {
  const columns = ["Key", "Text", "Note"].map((heading) => ({ heading, width: 20 }));
  const file = await renderSpreadsheet([{ name: "Sheet", columns, rows }]);
  return (await readSheet(file, { trim: false })).slice(1);
}

test.each([
  ["a formula", "=SUM(A1:A9)"],
  ["a signed number", "+441170000000"],
  ["leading zeros", "01234567"],
  ["markup", "<b>R&D</b>"],
  ["other scripts", "Łódź Привет 漢 👍"],
  ["white space", " one\r\ntwo\tthree "],
  ["characters that XML forbids", "a\u0000b\u000Bc\uFFFEd\uD800e"],
  ["characters that XML discourages", "a\u007Fb\uFFFDc\u{1FFFE}"],
  ["text that looks like an escape", "_x0041_x0042_ _x0043\u0001"],
])("keeps %s as typed", async (_, text) => {
  expect(await roundTrip(["A1", text, "note"])).toEqual([["A1", text, "note"]]);
});

test("fills a cell to Excel's limit", async () => {
  expect(await roundTrip(["A1", "x".repeat(32_767), "note"])).toHaveLength(1);
});

test("continues a longer text on the next row, without splitting a character", async () => {
  const start = "x".repeat(32_766);
  expect(await roundTrip(["A1", `${start}👍 end`, "note"], ["A2", "next", "note"])).toEqual([
    ["A1", start, "note"],
    ["A1 (continued)", "👍 end", null],
    ["A2", "next", "note"],
  ]);
});
