import { describe, expect, test } from "vitest";
import { ROLES, type Role } from "#domain/tenancy";
import { type AssessmentState, MOVES, type Move, type Stage } from "./moves.ts";
import { expiryReason, moveProblem } from "./moves.ts";

const TODAY = "2026-06-01";
const STAGES: Stage[] = ["in-progress", "marking", "certification", "failed", "expired", "revoked"];
const WORKERS: Role[] = ["customer", "partner-admin", "platform-admin"];
const REVIEWERS: Role[] = ["auditor", "platform-admin"];

const ALLOWED: Record<Move, [Stage[], Role[]]> = {
  answer: [["in-progress"], WORKERS],
  sign: [["in-progress"], ["board-member"]],
  requestSignature: [["in-progress"], WORKERS],
  submit: [["in-progress"], WORKERS],
  claim: [["marking"], ["auditor"]],
  sendMarks: [["marking"], ["auditor"]],
  release: [
    ["in-progress", "marking"],
    ["platform-resource-manager", ...REVIEWERS],
  ],
  reassign: [STAGES, ["platform-resource-manager", "platform-admin"]],
  withdraw: [["marking"], ["customer", "partner-admin", ...REVIEWERS]],
  extend: [["in-progress", "marking", "expired"], REVIEWERS],
  correctResult: [["certification", "failed", "revoked"], REVIEWERS],
  revoke: [["certification"], REVIEWERS],
  recordOfficial: [["certification"], REVIEWERS],
};

function state(stage: Stage, changes: Partial<AssessmentState> = {}): AssessmentState {
  return {
    stage,
    auditorId: null,
    expiresOn: "2026-07-01",
    resubmitBy: null,
    hasCertificate: stage === "certification",
    isBeingCorrected: false,
    ...changes,
  };
}

function problem(move: Move, role: Role, stage: Stage, changes?: Partial<AssessmentState>) {
  const isClaimed = move === "release" || (role === "auditor" && move !== "claim");
  const current = state(stage, { auditorId: isClaimed ? "me" : null, ...changes });
  return moveProblem(move, current, { role, userId: "me" }, TODAY);
}

describe.each(MOVES)("%s", (move) => {
  const [stages, roles] = ALLOWED[move];

  test.each(STAGES)("from %s is open to just its roles, or to none", (stage) => {
    const allowed = ROLES.filter((role) => problem(move, role, stage) === undefined);
    expect(allowed).toEqual(stages.includes(stage) ? roles : []);
  });

  if (roles.includes("auditor")) {
    test("is refused to an auditor while another has the claim", () => {
      for (const stage of stages) {
        expect(problem(move, "auditor", stage, { auditorId: "another" })).toContain("claimed");
      }
    });
  }
});

test.each<[Move, Role, Stage, Partial<AssessmentState>, string]>([
  ["submit", "customer", "in-progress", { expiresOn: TODAY }, "ran out"],
  ["sign", "board-member", "in-progress", { resubmitBy: "2026-05-31" }, "were due by"],
  ["sendMarks", "auditor", "marking", { expiresOn: TODAY }, "ran out"],
  ["sendMarks", "auditor", "marking", { auditorId: null }, "who has claimed"],
  ["release", "platform-admin", "marking", { auditorId: null }, "Nobody has claimed"],
  ["withdraw", "customer", "marking", { auditorId: "another" }, "Send them a message"],
  ["withdraw", "platform-admin", "marking", { isBeingCorrected: true }, "has had a result"],
  ["extend", "platform-admin", "expired", { hasCertificate: true }, "Start a renewal"],
])("%s by %s from %s is refused when %j", (move, role, stage, changes, reason) => {
  expect(problem(move, role, stage, changes)).toContain(reason);
});

test("only open projects and standing certificates expire, and only when due", () => {
  const expiring = (expiresOn: string) =>
    STAGES.filter((stage) => expiryReason(state(stage, { expiresOn }), TODAY));
  expect(expiring(TODAY)).toEqual(["in-progress", "marking", "certification"]);
  expect(expiring("2026-06-02")).toEqual([]);
});
