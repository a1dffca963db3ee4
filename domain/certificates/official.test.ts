import { expect, test } from "vitest";
import { officialDatesProblem } from "./official.ts";

const context = { today: "2027-02-03", projectStartedOn: "2027-01-10", certificateMonths: 12 };

test.each([
  ["2027-01-10", "2028-01-10"],
  ["2027-02-03", "2028-02-02"],
])("a certificate may run from %s to %s", (issuedOn, expiresOn) => {
  expect(officialDatesProblem({ issuedOn, expiresOn }, context)).toBeUndefined();
});

test.each([
  ["2027-02-04", "2028-02-04", "in the future"],
  ["2027-01-09", "2028-01-09", "before the assessment began, on 10/01/2027"],
  ["2027-02-01", "2027-02-01", "after the issue date"],
  ["2027-02-01", "2027-02-03", "after today"],
])("it may not run from %s to %s: %s", (issuedOn, expiresOn, reason) => {
  expect(officialDatesProblem({ issuedOn, expiresOn }, context)).toContain(reason);
});

test("renewing early loses the overlap with a certificate that ran to 1 March", () => {
  const renewal = { issuedOn: "2027-02-01", expiresOn: "2028-03-01" };
  expect(officialDatesProblem(renewal, context)).toContain("expires by 01/02/2028");
});
