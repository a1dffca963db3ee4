import { expect, test } from "vitest";
import { acceptanceInput, changesFrom } from "./status-changes.ts";

test.each([
  ["2026-02-28", false],
  ["2026-03-01", true],
  ["2027-03-02", true],
  ["2027-03-03", false],
  ["soon", false],
])("on 1 March 2026, an acceptance until %s is valid: %s", (accepted_until, isValid) => {
  const acceptance = { accepted_reason: "Behind the VPN", accepted_until };
  expect(acceptanceInput("2026-03-01").isValidSync(acceptance)).toBe(isValid);
});

test("offers the changes that apply to any of the selected findings", () => {
  expect(changesFrom(["Open"])).toEqual(["accept", "fix"]);
  expect(changesFrom(["Remediated"])).toEqual(["reopen"]);
  expect(changesFrom(["Open", "Remediated"])).toEqual(["accept", "fix", "reopen"]);
});
