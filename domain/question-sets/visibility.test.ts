import { expect, test } from "vitest";
import { NO, YES, numbersOf, reply, when } from "../../tests/support/replies.ts";
import { visibleReplies } from "./visibility.ts";

test.each([
  [{}, YES, ["A1"]],
  [NO, YES, ["A1"]],
  [YES, {}, ["A1", "A1.1"]],
  [YES, NO, ["A1", "A1.1"]],
  [YES, YES, ["A1", "A1.1", "A1.1.1"]],
])("answers of %j and then %j show %j", (first, second, shown) => {
  const replies = [
    reply("A1.1.1", YES, when("A1.1", "yes")),
    reply("A1.1", second, when("A1", "yes")),
    reply("A1", first),
  ];
  expect(numbersOf(visibleReplies(replies))).toEqual(shown);
});

test("each ticked option opens its own follow-ups", () => {
  const replies = [
    reply("A1", { choices: ["a", "c"] }),
    reply("A1.1", {}, when("A1", "a")),
    reply("A1.2", {}, when("A1", "b")),
    reply("A1.3", {}, when("A1", "b", "c")),
  ];
  expect(numbersOf(visibleReplies(replies))).toEqual(["A1", "A1.1", "A1.3"]);
});

test("a follow-up whose parent is missing stays hidden", () => {
  expect(visibleReplies([reply("A2", YES, when("A1", "yes"))])).toEqual([]);
});

test("questions that depend on each other do not loop for ever", () => {
  const replies = [reply("A1", NO, when("A2", "yes")), reply("A2", YES, when("A1", "yes"))];
  expect(visibleReplies(replies)).toEqual([]);
});
