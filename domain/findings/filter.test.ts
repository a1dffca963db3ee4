import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../tests/support/replies.ts";
import { FILTER_NAMES, findingFilterInput, readFindingFilter } from "./filter-input.ts";
import { describeFilter } from "./filter-words.ts";
import { withFilter } from "./filter.ts";

function filterAt(address: string) {
  const { searchParams } = new URL(address, "https://portal.example");
  return readFindingFilter((name) => searchParams.get(name) ?? "");
}

test("a link keeps its own parameters, and leaves out filters that are not set", () => {
  expect(withFilter("/findings?id=4", { due: "soon", host: undefined })).toBe(
    "/findings?id=4&due=soon",
  );
  expect(withFilter("/findings", {})).toBe("/findings");
});

test("an edited address keeps the filters that make sense", () => {
  const address = "/?severity=high,dire&priority=9&seenIn=1e9&fix=x&search=%00&host=WEB&due=soon";
  expect(filterAt(address)).toEqual({ host: "web", due: "soon" });
});

test("whatever the page reads from an address, its export accepts and reads alike", () => {
  const likely = fc.constantFrom("yes", "all", "soon", "low,high", "3", "9,12", " a&b=#% ", "zap");
  const value = fc.oneof(likely, fc.string({ unit: "grapheme" }));
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...FILTER_NAMES), value), (parameters) => {
      const filter = readFindingFilter((name) => parameters[name] ?? "");
      expect(findingFilterInput.validateSync(filter)).toEqual(filter);
      expect(filterAt(withFilter("/", filter))).toEqual(filter);
      expect(describeFilter(filter, { scans: [] })).toHaveLength(Object.keys(filter).length);
    }),
    SEEDED,
  );
});

test("a filter is put in words, with the names of its scans", () => {
  const filter = { severity: "low,critical", seenIn: "9,12" };
  expect(describeFilter(filter, { scans: [{ number: 9, name: "May.nessus" }] })).toEqual([
    { name: "severity", words: "Severity: Critical and Low" },
    { name: "seenIn", words: "Reported by May.nessus and scan 12" },
  ]);
});
