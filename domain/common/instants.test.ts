import { expect, test } from "vitest";
import { isInstant } from "./instants.ts";

test.each([
  ["2027-07-05T09:00:00+01:00", true],
  ["2027-07-05T08:00:00.000000Z", true],
  ["2027-07-05T09:00:00", false],
  ["2027-02-30T09:00:00Z", false],
  ["2027-07-05T25:00:00Z", false],
])("%s is an instant: %s", (text, expected) => {
  expect(isInstant(text)).toBe(expected);
});
