import fc from "fast-check";
import { expect, test } from "vitest";
import { seal, unseal } from "./cipher.ts";

const KEY = "the key";
const OWNER = { organisationId: "ours", table: "scan_target", rowId: "first" };
const secret = seal(KEY, OWNER, "correct horse");

test("any text comes back as it was", () => {
  const comesBack = (text: string) => unseal(KEY, OWNER, seal(KEY, OWNER, text)) === text;
  fc.assert(fc.property(fc.string({ unit: "binary" }), comesBack), { seed: 1, numRuns: 50 });
});

test("the same text is never stored in the same way twice, nor in the clear", () => {
  expect(seal(KEY, OWNER, "correct horse").sealed).not.toBe(secret.sealed);
  expect(Buffer.from(secret.sealed, "base64").includes("horse")).toBe(false);
});

test.each(["organisationId", "table", "rowId"])("a copy under another %s stays shut", (part) => {
  expect(() => unseal(KEY, { ...OWNER, [part]: "other" }, secret)).toThrow("damaged");
});

test("a change to any byte, or a cut at any point, is noticed", () => {
  const bytes = Buffer.from(secret.sealed, "base64");
  for (const at of bytes.keys()) {
    const changed = bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));
    for (const damaged of [changed, bytes.subarray(0, at)]) {
      const sealed = Buffer.from(damaged).toString("base64");
      expect(() => unseal(KEY, OWNER, { ...secret, sealed })).toThrow("damaged");
    }
  }
});

test("a changed key is named as the cause", () => {
  expect(() => unseal("a new key", OWNER, secret)).toThrow("SECRETS_KEY has changed");
});
