import fc from "fast-check";
import { expect, test } from "vitest";
import { NO, SEEDED, TYPES, YES, anyAnswer, reply } from "../../tests/support/replies.ts";
import { answerText, differs } from "./answer-text.ts";
import type { Answer } from "./types.ts";

const rows: Answer["rows"] = [{ quantity: "2", make: " Dell ", os: "a" }, {}];

test.each<[keyof typeof TYPES, Answer, string]>([
  ["line", { text: " " }, "Not provided"],
  ["line", { text: " Acme " }, "Acme"],
  ["yesNo", { ...NO, details: "It broke" }, "No\nIt broke"],
  ["yesNo", { ...YES, details: "Left over from no" }, "Yes"],
  ["boxes", { choices: ["a", "b"] }, "Apple\nBean"],
  ["table", { rows }, "Quantity: 2; Make: Dell; System: Apple"],
  ["table", { rows, none: true }, "We have none"],
])("a %s answer of %j reads %j", (type, answer, text) => {
  expect(answerText(reply("A1", answer, { answer_type: TYPES[type] }))).toBe(text);
});

test("any stored shape, on any type of question, can be put into words", () => {
  fc.assert(
    fc.property(anyAnswer, (answer) => {
      for (const answer_type of Object.values(TYPES)) {
        expect(answerText(reply("A1", answer, { answer_type }))).toBeTypeOf("string");
      }
    }),
    SEEDED,
  );
});

test("replies differ by their words or their files, and not by what no reader sees", () => {
  const first = reply("A1", YES);
  expect(differs(first, reply("A1", NO))).toBe(true);
  expect(differs(first, { ...first, files: [{ id: "1", name: "a.txt" }] })).toBe(true);
  expect(differs(first, reply("A1", { ...YES, text: "stray" }))).toBe(false);
});

test("unticking a box and ticking it again is not a change", () => {
  const ticked = (...choices: string[]) => reply("A1", { choices }, { answer_type: TYPES.boxes });
  expect(differs(ticked("a", "b"), ticked("b", "a"))).toBe(false);
});
