import { expect, test } from "vitest";
import { startProblem } from "./start.ts";

test.each([
  ["2028-02-28", false],
  ["2028-02-29", true],
  ["2029-02-28", true],
  ["2029-03-01", false],
])("on 29 February 2028, a start on %s is allowed: %s", (startsOn, isAllowed) => {
  expect(startProblem(startsOn, "2028-02-29") === undefined).toBe(isAllowed);
});
