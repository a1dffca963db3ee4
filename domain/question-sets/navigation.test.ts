import { expect, test } from "vitest";
import { YES, numbersOf, reply, when } from "../../tests/support/replies.ts";
import { positionIn, topicsOf } from "./navigation.ts";

test("follow-ups share their lead's page, unless they are in another category", () => {
  const topics = topicsOf([
    reply("A2.1", YES),
    reply("A2.2", YES, when("A2.1", "yes")),
    reply("A2.2.1", YES, when("A2.2", "yes")),
    reply("A2.3", YES),
    reply("A3.1", YES, { ...when("A2.1", "yes"), category_slug: "insurance" }),
    reply("A3.2", YES, { ...when("A3.1", "yes"), category_slug: "insurance" }),
  ]);
  expect(topics.map(({ replies }) => numbersOf(replies))).toEqual([
    ["A2.1", "A2.2", "A2.2.1"],
    ["A2.3"],
    ["A3.1", "A3.2"],
  ]);
});

test.each([
  [-1, { current: "a", previous: undefined, next: "b", isFirst: true, isLast: false }],
  [1, { current: "b", previous: "a", next: "c", isFirst: false, isLast: false }],
  [9, { current: "c", previous: "b", next: undefined, isFirst: false, isLast: true }],
])("index %i is clamped to the list", (index, position) => {
  expect(positionIn(["a", "b", "c"], index)).toMatchObject(position);
});

test("an empty list has no position", () => {
  expect(positionIn([], 0)).toBeUndefined();
});
