import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../tests/support/replies.ts";
import { brandColoursInput, cleanHex } from "./inputs.ts";

const check = (primary: string) => brandColoursInput.validateSyncAt("primary", { primary });

test.each([
  ["8400ff", "#8400FF"],
  [" ##84-00 ff;", "#8400FF"],
  ["xyz", "#"],
  ["", "#"],
])("typing %j gives %s", (typed, cleaned) => {
  expect(cleanHex(typed)).toBe(cleaned);
});

test("whatever is typed becomes a # and hex digits, and then stays as it is", () => {
  const isClean = fc.property(fc.string({ unit: "binary" }), (typed) => {
    expect(cleanHex(typed)).toMatch(/^#[\dA-F]*$/);
    expect(cleanHex(cleanHex(typed))).toBe(cleanHex(typed));
  });
  fc.assert(isClean, SEEDED);
});

test("three digits stand for six", () => {
  expect(check("#0af")).toBe("#00AAFF");
});

test.each(["#", "#12345", "#1234567", "red"])("%s is not a colour", (typed) => {
  expect(() => check(typed)).toThrow("Enter a colour as six hex digits, like #8400FF");
});
