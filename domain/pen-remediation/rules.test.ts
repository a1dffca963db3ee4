import fc from "fast-check";
import { expect, test } from "vitest";
import { findingReference } from "#domain/pen-test";
import { SEEDED } from "../../tests/support/replies.ts";
import { numberSoughtIn, penFindingFilterInput, readPenFindingFilter } from "./filter.ts";
import { verdictInput } from "./inputs.ts";
import {
  type Standing,
  awaitsRecheck,
  recheckProblem,
  stageBeforeRetest,
  statusAfter,
} from "./rules.ts";
import { changeInWords, penStanding, verdictInWords } from "./wording.ts";

const WHEN = "2026-03-01T09:00:00Z";
const FIXED: Standing = { status: "Remediated", verified_at: null, recheck_asked_at: null };

test("a fix reads as unverified until a tester confirms it", () => {
  expect(penStanding(FIXED).label).toBe("Fixed, not yet verified");
  expect(penStanding({ ...FIXED, verified_at: WHEN }).label).toBe("Fixed and verified");
});

test.each([
  [{}, "results-in-progress", undefined],
  [{}, "results", "checked by a retest"],
  [{ status: "Open" }, "results-in-progress", "as fixed first"],
  [{ status: "Mitigated" }, "results-in-progress", "as fixed first"],
  [{ verified_at: WHEN }, "results-in-progress", "already verified"],
  [{ recheck_asked_at: WHEN }, "results-in-progress", "already been asked"],
] as const)("a recheck of %o in %s meets: %s", (changes, stage, words) => {
  const problem = recheckProblem({ ...FIXED, ...changes }, stage);
  expect(problem).toEqual(words && expect.stringContaining(words));
});

test("a recheck stops waiting once the report is out", () => {
  const asked = { ...FIXED, recheck_asked_at: WHEN };
  expect(awaitsRecheck(asked, "results-in-progress")).toBe(true);
  expect(awaitsRecheck(asked, "retest-in-progress")).toBe(false);
});

test.each([
  ["Open", "Open", "Open"],
  ["Remediated", "Open", "Open"],
  ["Mitigated", "Open", "Mitigated"],
  ["Mitigated", "Remediated", "Remediated"],
  ["Open", "Remediated", "Remediated"],
] as const)("%s with a verdict of %s becomes %s", (status, verdict, after) => {
  expect(statusAfter(status, verdict)).toBe(after);
});

test("a withdrawn retest returns to where the round before ended", () => {
  expect([2, 3].map(stageBeforeRetest)).toEqual(["results", "retest-complete"]);
});

test("the history tells a lapsed acceptance from a person's reopening", () => {
  const change = { old_status: "Mitigated", status: "Open", accepted_until: null } as const;
  expect(changeInWords({ ...change, actor_name: "Ada" })).toBe("reopened");
  expect(changeInWords({ ...change, actor_name: null })).toContain("acceptance ended");
  expect(verdictInWords({ round: 1, status: "Remediated" })).toBe("Recheck: fixed");
  expect(verdictInWords({ round: 3, status: "Open" })).toBe("Retest 2: still open");
});

test("a verdict's note may be longer than a comment, up to 10,000 characters", () => {
  const allows = (length: number) =>
    verdictInput.pick(["note"]).isValidSync({ note: "x".repeat(length) });
  expect([1, 2, 10_000, 10_001].map(allows)).toEqual([false, true, true, false]);
});

test("a search for any finding's reference finds its number", () => {
  const property = fc.property(fc.integer({ min: 1, max: 999_999 }), (number) => {
    expect(numberSoughtIn(findingReference(number))).toBe(number);
  });
  fc.assert(property, SEEDED);
  expect(["f7", "7", "F-7 x"].map(numberSoughtIn)).toEqual([7, undefined, undefined]);
});

test("whatever is in the address, the export accepts the filter that the page reads", () => {
  const value = fc.oneof(fc.string(), fc.constantFrom("open", "all", "api", "high,low", "\0"));
  const address = fc.dictionary(fc.constantFrom("status", "severity", "type", "search"), value);
  const property = fc.property(address, (parameters) => {
    const filter = readPenFindingFilter((name) => parameters[name] ?? "");
    expect(penFindingFilterInput.isValidSync(filter)).toBe(true);
  });
  fc.assert(property, SEEDED);
});
