import fc from "fast-check";
import { expect, test } from "vitest";
import { dayOf, daysBetween, plusDays, weekdayOf } from "#domain/common";
import { nextOnDemandScan, nextWeeklyScan, whyNotOnDemand } from "./schedule.ts";

test("a weekly scan is on its weekday, one to seven days ahead", () => {
  const property = fc.property(fc.nat(6), fc.nat(3000), (weekday, offset) => {
    const today = plusDays("2026-01-01", offset);
    const next = nextWeeklyScan(weekday, today);
    expect(weekdayOf(next)).toBe(weekday);
    expect([1, 2, 3, 4, 5, 6, 7]).toContain(daysBetween(today, next));
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [null, "2027-01-15", undefined],
  ["2027-01-01", "2027-01-31", "2027-02-01"],
  ["2027-01-31", "2027-01-31", "2027-02-01"],
  ["2027-01-31", "2027-02-01", undefined],
  ["2026-12-25", "2026-12-31", "2027-01-01"],
  ["2026-01-15", "2027-01-15", undefined],
])("after an on-demand scan on %s, on %s the next waits until %s", (usedOn, today, next) => {
  expect(nextOnDemandScan(usedOn, today)).toBe(next);
});

test("the month turns at midnight in London", () => {
  const at = (instant: string) => whyNotOnDemand("customer", "2027-06-10", dayOf(instant));
  expect(at("2027-06-30T22:59:59Z")).toContain("offered on 01/07/2027");
  expect(at("2027-06-30T23:00:00Z")).toBeUndefined();
});
