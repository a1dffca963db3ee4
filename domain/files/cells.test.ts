import { format } from "date-fns/format";
import fc from "fast-check";
import { expect, test } from "vitest";
import { daysBetween, isDay, plusDays } from "#domain/common";
import { SEEDED } from "../../tests/support/replies.ts";
import { dayInCell, isMonthFirst } from "./cell-days.ts";
import { cleanCell, isRoundedNumber, phoneInCell, wholeNumberInCell } from "./cells.ts";

test.each([
  ["'+44117", "+44117"],
  ['="0117"', "0117"],
  [" Hill\u00A0 Top\r\nFarm\u200B ", "Hill Top Farm"],
  ["Rene\u0301e", "Renée"],
  ["a\uD800 😀", "a 😀"],
  ["O'Neill", "O'Neill"],
  ["=1+1", "=1+1"],
  ["#N/A", ""],
  ["#DIV/0!", ""],
  ["-", ""],
])("cleans %j to %j", (raw, text) => {
  expect(cleanCell(raw)).toBe(text);
});

test.each([
  ["1,200", "1200"],
  ["1 200", "1200"],
  ["12.0", "12"],
  ["1,200.00", "1200"],
  ["12,00", "12"],
  ["1.000", "1.000"],
  ["12.5", "12.5"],
  ["1.200E+03", "1200"],
  ["10-49", "10-49"],
])("reads the whole number %j as %j", (cell, digits) => {
  expect(wholeNumberInCell(cell)).toBe(digits);
});

test.each([
  ["+44 7700 900123", true, "+44 7700 900123"],
  ["447700900123", true, "+447700900123"],
  ["447700900123.0", true, "+447700900123"],
  ["=+447700900123", true, "+447700900123"],
  ["(+44) 7700 900123", true, "+44 7700 900123"],
  ["44 (0)7700 900123", true, "+447700900123"],
  ["0044 7700 900123", false, "+447700900123"],
  ["07700 900123", true, "+447700900123"],
  ["7700900123", true, "+447700900123"],
  ["07700 900123", false, "07700 900123"],
  ["900123", true, "900123"],
  ["4.47701E+11", true, "4.47701E+11"],
])("reads the phone number %j (British: %j) as %j", (cell, isBritish, phone) => {
  expect(phoneInCell(cell, { isBritish })).toBe(phone);
});

test("knows a number that a spreadsheet has rounded", () => {
  expect(["4.47701E+11", "4,5e+11", "4E11", "447700"].map(isRoundedNumber)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

const FORMATS = [
  ...["dd/MM/yyyy", "d/M/yy", "dd.MM.yyyy", "dd-MM-yyyy", "dd/MM/yyyy HH:mm", "d/M/yyyy h:mm:ss a"],
  ...["yyyy-MM-dd", "yyyy/MM/dd", "yyyyMMdd", "yyyy-MM-dd'T'HH:mm:ss'Z'", "yyyy-MM-dd HH:mm:ss"],
  ...["d MMM yyyy", "dd-MMM-yy", "do MMMM yyyy", "EEEE, d MMMM yyyy", "MMMM d, yyyy"],
];

test("any day reads back from every format, and from Excel's serial number", () => {
  const property = fc.property(fc.nat(15_000), (offset) => {
    const day = plusDays("2014-01-01", offset);
    const cells = FORMATS.map((pattern) => format(new Date(`${day}T12:00`), pattern));
    const serial = String(46_023 + daysBetween("2026-01-01", day));
    for (const cell of [...cells, serial]) expect(dayInCell(cell), cell).toBe(day);
  });
  fc.assert(property, SEEDED);
});

test("any text gives a real day or none", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0123456789/-. TMar:") });
  fc.assert(
    fc.property(text, (cell) => isDay(dayInCell(cell) ?? "2026-01-01")),
    SEEDED,
  );
  expect(["31/02/2026", "2026", "5 Smarch 2026", "12/25/2026"].map(dayInCell)).toEqual(
    Array(4).fill(undefined),
  );
});

test("only a date that cannot be day first is month first", () => {
  expect(["12/25/2026", "12/11/2026", "25/25/2026"].map(isMonthFirst)).toEqual([
    true,
    false,
    false,
  ]);
});
