import { expect, test } from "vitest";
import { MOST_ATTEMPTS, minutesBeforeRetry } from "./delivery.ts";

const waits = Array.from({ length: MOST_ATTEMPTS }, (_, index) => minutesBeforeRetry(index + 1));

test("waits double from a minute to an hour", () => {
  expect(waits.slice(0, 8)).toEqual([1, 2, 4, 8, 16, 32, 60, 60]);
});

test("gives up after three days", () => {
  expect(waits.indexOf(undefined)).toBe(MOST_ATTEMPTS - 1);
  const minutes = waits.reduce((sum: number, wait) => sum + (wait ?? 0), 0);
  expect(Math.floor(minutes / 60)).toBe(72);
});
