import { expect, test } from "vitest";
import { erasureObstacle } from "./erasure.ts";

const CLEAR = {
  name: "Acme",
  isFirm: false,
  isActive: false,
  clients: 0,
  cardPayments: 0,
  chargesForOthers: 0,
};

test("a deactivated organisation with nothing outstanding can be erased", () => {
  expect(erasureObstacle(CLEAR)).toBeUndefined();
});

test.each([
  [{ isFirm: true, isActive: true }, "The firm and its direct partner"],
  [{ clients: 2, isActive: true }, "still has 2 clients"],
  [{ isActive: true }, "Deactivate it first"],
  [{ cardPayments: 1 }, "Stripe can still collect 1 card payment"],
  [{ chargesForOthers: 3 }, "3 charges for former clients"],
])("%o stands in the way", (standing, words) => {
  expect(erasureObstacle({ ...CLEAR, ...standing })).toContain(words);
});
