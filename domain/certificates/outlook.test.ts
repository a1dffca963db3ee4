import fc from "fast-check";
import { expect, test } from "vitest";
import { plusDays, plusMonths } from "#domain/common";
import { SEEDED } from "../../tests/support/replies.ts";
import { BASIC_LEVEL, PLUS_LEVEL } from "./external.ts";
import { isRenewalDue, plusEligibility } from "./outlook.ts";

const of = (level: string) => (issued_on: string) => ({
  level,
  issued_on,
  expires_on: plusMonths(issued_on, 12),
});
const [basic, plus] = [of(BASIC_LEVEL), of(PLUS_LEVEL)];

test.each([
  ["nothing", [], "2026-10-01", { status: "uncertified" }],
  ["an expired one", [basic("2025-10-01")], "2026-10-01", { status: "uncertified" }],
  ["day 90", [basic("2026-10-01")], "2026-12-30", { status: "eligible", lastDay: "2026-12-30" }],
  ["day 91", [basic("2026-10-01")], "2026-12-31", { status: "closed", lastDay: "2026-12-30" }],
  [
    "three months that are under 90 days",
    [basic("2027-02-01")],
    "2027-02-02",
    { status: "eligible", lastDay: "2027-05-02", schemeLastDay: "2027-05-01" },
  ],
  ["Plus on this one", [basic("2026-10-01"), plus("2026-11-01")], "2026-11-02", { status: "held" }],
  ["Plus alone", [plus("2026-11-01")], "2026-11-02", { status: "held" }],
  [
    "last year's Plus",
    [basic("2026-10-01"), plus("2025-11-01")],
    "2026-10-02",
    { status: "eligible", lastDay: "2026-12-30" },
  ],
])("Plus eligibility with %s", (_, current, today, expected) => {
  expect(plusEligibility(current, today)).toEqual(expected);
});

test("nobody is eligible after day 90, or on a certificate that has expired", () => {
  const days = fc.integer({ min: 1, max: 366 });
  const property = fc.property(days, days, days, (start, length, age) => {
    const issued_on = plusDays("2026-01-01", start);
    const certificate = { level: BASIC_LEVEL, issued_on, expires_on: plusDays(issued_on, length) };
    const { status } = plusEligibility([certificate], plusDays(issued_on, age));
    expect(status === "eligible").toBe(age <= 90 && age < length);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ["nothing", [], "2026-10-01", false],
  ["61 days left", [basic("2025-12-01")], "2026-10-01", false],
  ["60 days left", [basic("2025-11-30")], "2026-10-01", true],
  ["an expired one", [basic("2024-01-01")], "2026-10-01", true],
  ["an ending Plus alone", [plus("2025-10-10")], "2026-10-01", true],
  [
    "an ending Plus and a renewed base",
    [basic("2026-09-01"), plus("2025-10-10")],
    "2026-10-01",
    false,
  ],
])("renewal with %s", (_, current, today, isDue) => {
  expect(isRenewalDue(current, today)).toBe(isDue);
});
