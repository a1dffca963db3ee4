import { afterEach, describe, expect, test, vi } from "vitest";
import {
  CERTIFICATION_DAYS,
  DEFAULT_PERIOD_DAYS,
  hasExpired,
  remainingDays,
  startCountdown,
} from "./countdown.ts";

afterEach(() => void vi.unstubAllEnvs());

describe.each(["Europe/London", "America/Los_Angeles", "Pacific/Auckland"])("in %s", (zone) => {
  test.each([
    ["the spring clock change", "2026-01-01", DEFAULT_PERIOD_DAYS, "2026-07-01", 181],
    ["the autumn clock change", "2026-07-01", DEFAULT_PERIOD_DAYS, "2026-12-29", 181],
    ["both clock changes", "2026-10-01", DEFAULT_PERIOD_DAYS, "2027-03-31", 181],
    ["a leap day", "2028-01-01", DEFAULT_PERIOD_DAYS, "2028-06-30", 181],
    ["an ordinary year", "2026-06-01", CERTIFICATION_DAYS, "2027-06-02", 366],
    ["a year with a leap day", "2027-06-01", CERTIFICATION_DAYS, "2028-06-01", 366],
    ["the year from a leap day", "2028-02-29", CERTIFICATION_DAYS, "2029-03-01", 366],
  ])("expiry is start + window + 1 day across %s", (_, from, window, expiryDate, remainDays) => {
    vi.stubEnv("TZ", zone);
    const remaining = remainingDays(startCountdown(from, window), from);
    expect(remaining).toEqual({ expiryDate, remainDays, percentage: 100 });
  });
});

test.each([
  ["2025-01-01", 200, 100],
  ["2026-04-01", 91, 50],
  ["2026-06-30", 1, 1],
  ["2026-07-01", 0, 0],
  ["2027-01-01", 0, 0],
])("on %s the default period has %i days and %i%% left", (today, remainDays, percentage) => {
  const remaining = remainingDays(startCountdown("2026-01-01", 180), today);
  expect(remaining).toMatchObject({ remainDays, percentage });
});

test("time runs out on the day that no days remain", () => {
  expect(hasExpired("2026-07-01", "2026-06-30")).toBe(false);
  expect(hasExpired("2026-07-01", "2026-07-01")).toBe(true);
});
