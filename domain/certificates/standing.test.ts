import { expect, test } from "vitest";
import { STANDINGS, standingOf } from "./standing.ts";

test.each([
  [null, null, "2027-05-31", "awaiting-official"],
  ["CE-1", null, "2027-05-31", "valid"],
  ["CE-1", null, "2027-06-01", "expired"],
  [null, null, "2027-06-01", "expired"],
  ["CE-1", "2026-09-01T09:00:00Z", "2027-05-31", "revoked"],
  ["CE-1", "2026-09-01T09:00:00Z", "2027-06-01", "revoked"],
])("number %s, revoked %s, is on %s %s", (official_number, revoked_at, today, standing) => {
  const certificate = { official_number, revoked_at, expires_on: "2027-06-01" };
  expect(standingOf(certificate, today)).toBe(standing);
});

test("a pass does not claim to be the official certificate", () => {
  expect(STANDINGS["awaiting-official"].label).toBe("Passed review, awaiting official certificate");
});
