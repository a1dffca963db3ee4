import { expect, test } from "vitest";
import { changesOf, inWords } from "./entries.ts";
import { periodOf } from "./filter.ts";

test.each([
  ["ce_answer_mark", "CE answer mark"],
  ["sendMarks", "Send marks"],
  ["expire-project", "Expire project"],
  ["stage_id", "Stage ID"],
])("%s reads as %s", (name, words) => {
  expect(inWords(name)).toBe(words);
});

test("changes read as words, without the fields that were always empty", () => {
  const before = { enabled: false, due: null, note: null, answer: {} };
  const after = { enabled: true, due: "2026-03-01", at: "2026-07-01T23:30:00.5+00:00", count: 0 };
  expect(changesOf(before, { ...after, answer: { text: "31" } })).toEqual([
    { field: "Answer", before: "{}", after: '{ "text": "31" }' },
    { field: "At", before: "", after: "02/07/2026, 12:30 am" },
    { field: "Count", before: "", after: "0" },
    { field: "Due", before: "", after: "01/03/2026" },
    { field: "Enabled", before: "No", after: "Yes" },
  ]);
});

test.each([
  ["2026-01-15", "2026-01-15T00:00:00.000Z", "2026-01-16T00:00:00.000Z"],
  ["2026-03-29", "2026-03-29T00:00:00.000Z", "2026-03-29T23:00:00.000Z"],
  ["2026-10-25", "2026-10-24T23:00:00.000Z", "2026-10-26T00:00:00.000Z"],
])("London's %s runs from %s to %s", (day, start, end) => {
  expect(periodOf({ from: day, to: day })).toEqual({ start, end });
});
