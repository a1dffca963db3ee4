import { expect, test } from "vitest";
import { BASIC_LEVEL, PLUS_LEVEL } from "#domain/certificates";
import { plusDays } from "#domain/common";
import { type PastCertificate, sourceFor } from "./source.ts";

const TODAY = "2027-01-01";
const THIS_PROJECT = 9;
const REVOKED = { revoked_at: "2026-06-01T09:00:00Z" };

function held(project_id: number | null, daysLeft: number, more = {}): PastCertificate {
  const expires_on = plusDays(TODAY, daysLeft);
  const issued_on = plusDays(expires_on, -365);
  return { project_id, level: BASIC_LEVEL, issued_on, expires_on, revoked_at: null, ...more };
}

test.each([
  ["nothing", [], { status: "never-certified" }],
  ["Plus alone", [held(1, 10, { level: PLUS_LEVEL })], { status: "never-certified" }],
  ["this project's own", [held(THIS_PROJECT, 10)], { status: "never-certified" }],
  ["61 days left", [held(1, 61)], { status: "early", opensOn: "2027-01-02" }],
  ["60 days left", [held(1, 60)], { status: "open", projectId: 1 }],
  ["one long expired", [held(1, -800)], { status: "open", projectId: 1 }],
  ["two years of ours", [held(2, 20), held(1, -340)], { status: "open", projectId: 2 }],
  ["one from elsewhere", [held(null, 20)], { status: "elsewhere" }],
  ["ours, then one from elsewhere", [held(1, -300), held(null, 20)], { status: "open" }],
  ["ours, renewed elsewhere", [held(1, 10), held(null, 350)], { status: "early" }],
  ["a revoked one after a good one", [held(1, -340), held(2, 20, REVOKED)], { status: "revoked" }],
  ["a corrected result", [held(1, 300, REVOKED), held(1, 20)], { status: "open", projectId: 1 }],
])("with %s", (_, certificates, source) => {
  expect(sourceFor(THIS_PROJECT, certificates, TODAY)).toMatchObject(source);
});
