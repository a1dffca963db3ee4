import fc from "fast-check";
import { expect, test } from "vitest";
import {
  RETRY_SECONDS,
  failureOf,
  isDelivered,
  restUntil,
  retryAt,
  whyTurnOff,
} from "./retries.ts";

const NOW = new Date("2027-01-12T09:00:00Z");
const after = (seconds: number) => new Date(NOW.getTime() + seconds * 1000);

test.each([
  [199, false],
  [200, true],
  [299, true],
  [300, false],
  [undefined, false],
])("status %s counts as delivered: %s", (status, expected) => {
  expect(isDelivered({ status })).toBe(expected);
});

test("a redirect's failure says what to do", () => {
  expect(failureOf({ status: 308 })).toContain("enter the final address");
});

test("a retry comes no sooner than its wait, and at most a tenth later", () => {
  const failures = fc.integer({ min: 1, max: RETRY_SECONDS.length });
  const chances = fc.double({ min: 0, max: 1, noNaN: true });
  const property = fc.property(failures, chances, (count, chance) => {
    const wait = RETRY_SECONDS[count - 1] ?? 0;
    const seconds = (Number(retryAt(count, NOW, chance)) - NOW.getTime()) / 1000;
    return seconds >= wait && seconds <= Math.ceil(wait * 1.1);
  });
  fc.assert(property, { seed: 10 });
});

test("the tenth failure is the last, and comes late enough to turn a dead endpoint off", () => {
  expect(retryAt(10, NOW, 0)).toBeUndefined();
  const last = after(RETRY_SECONDS.reduce((sum, seconds) => sum + seconds));
  expect(whyTurnOff({ status: 500 }, NOW, last)).toBe(
    "Every attempt failed for 3 days. The last: It answered 500.",
  );
});

test("before three days are up, only a 410 turns an endpoint off", () => {
  expect(whyTurnOff({ status: 500 }, NOW, after(72 * 3600 - 1))).toBeUndefined();
  expect(whyTurnOff({ status: 410 }, NOW, NOW)).toContain("410");
});

test.each([
  [undefined, undefined, 60],
  [429, "600", 600],
  [429, "0", 60],
  [503, "Tue, 12 Jan 2027 09:05:00 GMT", 300],
  [503, "9".repeat(400), 3600],
  [502, "soon", 60],
])("status %s with Retry-After %s rests the endpoint", (status, retryAfter, seconds) => {
  expect(restUntil({ status, retryAfter }, NOW)).toEqual(after(seconds));
});

test("one message that a receiver rejects does not hold up the others", () => {
  expect(restUntil({ status: 400, retryAfter: "600" }, NOW)).toBeUndefined();
});
