import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../tests/support/replies.ts";
import { passwordField } from "./password.ts";

const KINDS = ["abcxyz", "ABCXYZ", "0189", "@$!%*#?&+-"];

test("a password passes exactly when it has 8 characters and one of each kind", () => {
  const character = fc.constantFrom(...KINDS.join(""), " ", "é", "_");
  const property = fc.property(
    fc.string({ unit: character, maxLength: 14, size: "max" }),
    (typed) => {
      const hasEach = KINDS.every((kind) => [...typed].some((each) => kind.includes(each)));
      expect(passwordField().isValidSync(typed)).toBe(hasEach && typed.length >= 8);
    },
  );
  fc.assert(property, SEEDED);
});

test("a very long one is refused by its limit", () => {
  expect(() => passwordField().validateSync("aA1!".repeat(51))).toThrow("no more than 200");
});

test.each(["Password1!", "P@ssw0rd-2026", "2026#Summer", "@Dm1n123!", "Gatehouse-demo1!"])(
  "%s is too easy to guess",
  (typed) => expect(() => passwordField().validateSync(typed)).toThrow("too easy to guess"),
);

test("a well-known word among others is no fault", () => {
  expect(passwordField().isValidSync("Summer-kettle-drum-4")).toBe(true);
});
