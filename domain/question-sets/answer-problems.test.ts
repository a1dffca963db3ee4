import fc from "fast-check";
import { expect, test } from "vitest";
import { NO, SEEDED, TYPES, YES, anyAnswer, reply } from "../../tests/support/replies.ts";
import { answerProblems } from "./answer-problems.ts";
import type { Answer } from "./types.ts";

const row = { quantity: "2", make: "Dell", os: "a" };
const file = { id: "1", name: "list.csv" };

test.each<[keyof typeof TYPES, Answer, string[]]>([
  ["yesNo", YES, []],
  ["yesNo", {}, ["main"]],
  ["yesNo", { text: "yes" }, ["main"]],
  ["yesNo", { choices: ["yes", "no"] }, ["main"]],
  ["yesNo", { ...NO, details: " " }, ["details"]],
  ["yesNo", { ...NO, details: "It broke" }, []],
  ["line", { text: " \n" }, ["main"]],
  ["line", { text: "x".repeat(200) }, []],
  ["line", { text: "x".repeat(201) }, ["main"]],
  ["short", { text: "123456789" }, ["main"]],
  ["long", { text: "x".repeat(5000) }, []],
  ["long", { text: "x".repeat(5001) }, ["main"]],
  ["number", { text: "0" }, []],
  ["number", { text: "1,200" }, []],
  ["number", { text: "1,20" }, ["main"]],
  ["number", { text: "-1" }, ["main"]],
  ["number", { text: "2.5" }, ["main"]],
  ["email", { text: "pat@example.test" }, []],
  ["email", { text: "pat@example" }, ["main"]],
  ["url", { text: "example.test" }, []],
  ["url", { text: "https://192.0.2.1:8443/a?b=c#d" }, []],
  ["url", { text: "javascript:alert(1)" }, ["main"]],
  ["radio", { choices: ["a", "b"] }, ["main"]],
  ["boxes", { choices: ["a", "b"] }, []],
  ["boxes", { choices: ["a", "z"] }, ["main"]],
  ["table", { rows: [row, {}] }, []],
  ["table", { rows: [{ make: " " }] }, ["main"]],
  ["table", { rows: [row, { make: "HP" }] }, ["1-quantity", "1-os"]],
  ["table", { rows: [{ ...row, quantity: "0", os: "z" }] }, ["0-quantity", "0-os"]],
  ["table", { none: true, rows: [{ make: "HP" }] }, []],
  ["neededTable", { none: true }, ["main"]],
  ["upload", { text: "See attached" }, ["files"]],
])("case %#: a %s answer has problems in just the right fields", (type, answer, fields) => {
  const problems = answerProblems(reply("A1", answer, { answer_type: TYPES[type] }));
  expect(problems.map(({ field }) => field)).toEqual(fields);
});

test("an optional question may be blank, but not wrong", () => {
  const question = { optional: true, answer_type: TYPES.email };
  expect(answerProblems(reply("A1", {}, question))).toEqual([]);
  expect(answerProblems(reply("A1", { text: "pat" }, question))).toHaveLength(1);
});

test("required evidence needs a file as well as an answer", () => {
  const answered = reply("A1", YES, { evidence: "Yes" });
  expect(answerProblems(answered)).toEqual([{ field: "files", message: "Attach a file" }]);
  expect(answerProblems({ ...answered, files: [file] })).toEqual([]);
});

test("any stored shape, on any type of question, gives each field at most one problem", () => {
  fc.assert(
    fc.property(anyAnswer, (answer) => {
      for (const answer_type of Object.values(TYPES)) {
        const fields = answerProblems(reply("A1", answer, { answer_type })).map((p) => p.field);
        expect(new Set(fields).size).toBe(fields.length);
      }
    }),
    SEEDED,
  );
});
