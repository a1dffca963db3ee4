import { expect, test } from "vitest";
import { howSoon, idleSince, warningWindow } from "./windows.ts";

test("14 days are counted on the calendar, across a clock change", () => {
  expect(idleSince("2027-04-05")).toBe("2027-03-22");
});

test("a warning is due from 29 days before expiry until the day before", () => {
  expect(warningWindow("2028-02-01")).toEqual({ first: "2028-02-02", last: "2028-03-01" });
});

test.each([
  ["2027-01-01", "tomorrow"],
  ["2027-01-02", "in 2 days"],
])("%s is %s on New Year's Eve", (day, words) => {
  expect(howSoon(day, "2026-12-31")).toBe(words);
});
