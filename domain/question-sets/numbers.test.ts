import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../tests/support/replies.ts";
import { compareNumbers } from "./numbers.ts";

test.each([
  ["A1.1 A1.2 A1.10 A1.10.1 A1.10.2 A1.11 A2.4 A2.4.1 A2.5 A10.1 B1.1"],
  ["a.1 a.3 a.10 b.2"],
])("any shuffle sorts by chapter and then by each index: %s", (list) => {
  const sorted = list.split(" ");
  const shuffles = fc.shuffledSubarray(sorted, { minLength: sorted.length });
  fc.assert(
    fc.property(shuffles, (numbers) => {
      expect(numbers.toSorted(compareNumbers)).toEqual(sorted);
    }),
    SEEDED,
  );
});
