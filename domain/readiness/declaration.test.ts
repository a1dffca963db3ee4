import { expect, test } from "vitest";
import type { MarkStatus } from "#domain/self-assessment";
import { CHRISTMAS, SUPPORT_TABLE, shippedReplies } from "../../tests/support/evidence.ts";
import { type Changes, choose, deviceRows } from "../../tests/support/evidence.ts";
import { READINESS_CONTROLS } from "./controls.ts";
import { type Declaration, type SubmittedReply, declarationOf } from "./declaration.ts";
import { place } from "./testing.ts";

interface Given {
  changes?: Changes;
  /** By topic. With these, every other answer has been passed. */
  marks?: Record<string, MarkStatus>;
  today?: string;
}

function declare({ changes, marks, today = CHRISTMAS }: Given = {}): Declaration {
  const replies = shippedReplies(changes).map((reply) => ({
    ...reply,
    mark: marks ? (marks[reply.question.topic_key] ?? "passed") : null,
  })) as SubmittedReply[];
  const dates = { submittedOn: CHRISTMAS, markedOn: marks ? CHRISTMAS : null, expiresOn: null };
  const submission = { project: place.project, stage: "marking", ...dates, replies };
  return declarationOf(submission, SUPPORT_TABLE, today);
}

const FIXES = "operating-system-fixes-in-14-days";

test("compliant answers support all five controls, for 12 months", () => {
  const { flags, supports, staleOn } = declare();
  expect({ flags, staleOn }).toEqual({ flags: [], staleOn: "2027-12-25" });
  expect(supports).toEqual(expect.arrayContaining(READINESS_CONTROLS.map(({ id }) => id)));
});

test("a flag leads to its question, until the auditor's mark replaces it", () => {
  const changes = { [FIXES]: choose("no") };
  const pages = declare({ changes }).flags.map((flag) => flag.place.page);
  expect(pages).toContain("/security-updates/A6.4");
  expect(declare({ changes, marks: { [FIXES]: "non-compliant" } })).toMatchObject({
    flags: [],
    marks: [{ control: "security-update-management", number: "A6.4", status: "fail" }],
  });
});

test("a system whose support ends after the marking is no fail of the answers", () => {
  const given = { changes: { computers: deviceRows("windows", "11 Pro 25H2", "12") }, marks: {} };
  const { flags, devices } = declare(given);
  expect(flags).toEqual([]);
  expect(devices[0]).toMatchObject({ count: 12, support: { endsOn: "2027-10-12" } });
  expect(declare({ ...given, today: "2027-10-13" })).toMatchObject({
    flags: [],
    devices: expect.arrayContaining([
      expect.objectContaining({
        count: 12,
        support: expect.objectContaining({ status: "unsupported" }),
      }),
    ]),
  });
});
