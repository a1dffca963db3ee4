import fc from "fast-check";
import { expect, test } from "vitest";
import { plusDays } from "#domain/common";
import { EMPTY_OUTCOME } from "#domain/findings";
import { SEEDED } from "../../tests/support/replies.ts";
import { dailyTrend, doubtsAbout, readingInWords } from "./index.ts";

const TODAY = "2026-03-30";

const row = (daysAgo: number, high: number) => ({
  ...EMPTY_OUTCOME.bySeverity,
  day: plusDays(TODAY, -daysAgo),
  high,
});

test("a trend carries each count forward to today, and invents none before the first", () => {
  const points = dailyTrend([row(1, 2), row(3, 5)], TODAY, 30);
  expect(points.map(({ high, isCarried }) => [high, isCarried])).toEqual([
    [5, false],
    [5, true],
    [2, false],
    [2, true],
  ]);
});

test("a trend keeps a change that the reader's clock has not reached", () => {
  expect(dailyTrend([row(-1, 4)], TODAY, 30)).toMatchObject([{ day: "2026-03-31", high: 4 }]);
});

test("each day of a trend shows the last change on or before it", () => {
  const holds = fc.property(fc.uniqueArray(fc.nat(60), { minLength: 1 }), (ages) => {
    const rows = ages.map((age) => row(age, age));
    const points = dailyTrend(rows, TODAY, 30).toReversed();
    expect(points).toHaveLength(Math.min(30, Math.max(...ages) + 1));
    points.forEach(({ day, high }, age) => {
      expect(day).toBe(plusDays(TODAY, -age));
      expect(high).toBe(Math.min(...ages.filter((each) => each >= age)));
    });
  });
  fc.assert(holds, { ...SEEDED, numRuns: 30 });
});

const success = (daysAgo: number, covered = 1) => ({
  scanned_at: `${plusDays(TODAY, -daysAgo)}T12:00:00Z`,
  metadata: { ...EMPTY_OUTCOME, covered },
});

test.each([
  [undefined, undefined, ["unscanned"]],
  ["failed", undefined, ["failed", "unscanned"]],
  ["succeeded", success(14), []],
  ["succeeded", success(15), ["stale"]],
  ["failed", success(15), ["failed", "stale"]],
  ["cancelled", success(0), ["cancelled"]],
  ["succeeded", success(0, 0), ["examined-nothing"]],
])("doubts, case %#: after a scan that %s", (state, lastSuccess, doubts) => {
  const lastEnded = state ? { state } : undefined;
  expect(doubtsAbout({ lastEnded, lastSuccess }, TODAY)).toEqual(doubts);
});

test("an outcome is put in words", () => {
  const outcome = {
    ...EMPTY_OUTCOME,
    records: 1201,
    merged: 1,
    skipped: { "No host": 2, "Not a result": 3 },
    bySeverity: { ...EMPTY_OUTCOME.bySeverity, high: 200, low: 1000 },
  };
  expect(readingInWords(outcome)).toBe(
    "Read 1,201 records, giving 1,200 findings: 1 was merged with a repeat, and 5 were skipped.",
  );
});
