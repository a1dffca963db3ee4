import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { dayOf, daysBetween, isDay, plusDays, plusMonths, weekdayOf } from "./days.ts";

// Santiago changes its clocks at midnight, and Kiritimati is 14 hours ahead.
const ZONES = ["UTC", "Europe/London", "America/Santiago", "Pacific/Kiritimati"];

describe.each(ZONES)("on a machine in %s", (zone) => {
  beforeEach(() => void vi.stubEnv("TZ", zone));
  afterEach(() => void vi.unstubAllEnvs());

  test("the machine's zone really has changed", () => {
    expect(new Intl.DateTimeFormat().resolvedOptions().timeZone).toBe(zone);
  });

  test.each([
    ["2026-03-28T23:59:59Z", "2026-03-28"],
    ["2026-03-29T22:59:59Z", "2026-03-29"],
    ["2026-03-29T23:00:00Z", "2026-03-30"],
    ["2026-10-24T22:59:59Z", "2026-10-24"],
    ["2026-10-24T23:00:00Z", "2026-10-25"],
    ["2026-10-25T23:59:59Z", "2026-10-25"],
    ["2026-10-26T00:00:00Z", "2026-10-26"],
  ])("%s is on %s in London", (instant, day) => {
    expect(dayOf(instant)).toBe(day);
  });

  test.each([
    ["2026-03-28", 2, "2026-03-30"],
    ["2026-10-24", 2, "2026-10-26"],
    ["2026-09-05", 1, "2026-09-06"],
    ["2027-02-28", 1, "2027-03-01"],
    ["2028-02-28", 1, "2028-02-29"],
    ["2027-01-01", -1, "2026-12-31"],
  ])("%s plus %i days is %s", (from, days, to) => {
    expect(plusDays(from, days)).toBe(to);
    expect(daysBetween(from, to)).toBe(days);
  });

  test.each([
    ["2026-08-31", 6, "2027-02-28"],
    ["2027-08-31", 6, "2028-02-29"],
    ["2028-02-29", 12, "2029-02-28"],
  ])("%s plus %i months is %s", (from, months, to) => {
    expect(plusMonths(from, months)).toBe(to);
  });

  test("24 December 2026 is a Thursday", () => {
    expect(weekdayOf("2026-12-24")).toBe(4);
  });
});

test.each([
  ["2028-02-29", true],
  ["2027-02-29", false],
  ["2100-02-29", false],
  ["2026-04-31", false],
  ["2026-13-01", false],
  ["0000-01-01", false],
  ["2026-1-1", false],
  ["2026-01-01T00:00:00Z", false],
  ["", false],
])("%j is a day: %s", (text, expected) => {
  expect(isDay(text)).toBe(expected);
});
