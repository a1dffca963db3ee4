import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { NO, RULES, SEEDED, YES, numbersOf, reply, when } from "../../tests/support/replies.ts";
import { decide, openingMark, questionsToReopen, unfinishedMarking } from "./marking.ts";
import type { MarkStatus } from "./statuses.ts";

const FURTHER = "further_information_required";
const LAPSE = "non-compliant";
const MUST_BE_YES = { automatic_fail_on: ["no"] };

function marked(...statuses: MarkStatus[]) {
  return statuses.map((status, index) => ({
    status,
    auditor_notes: "Because",
    question: { number: `A${index + 1}`, automatic_fail_on: [] as string[] },
  }));
}

describe("the verdict", () => {
  test.each<[MarkStatus[], number, string, string, string[]]>([
    [["passed", "passed"], 0, "pass", "certification", []],
    [[LAPSE, LAPSE], 0, "pass", "certification", []],
    [[LAPSE, LAPSE], 1, "pass", "certification", []],
    [[LAPSE, LAPSE, LAPSE], 0, "fail", "in-progress", ["A1", "A2", "A3"]],
    [[LAPSE, LAPSE, LAPSE], 1, "fail", "failed", []],
    [[LAPSE, FURTHER], 0, "further-information", "in-progress", ["A2"]],
    [["passed", FURTHER], 1, "further-information", "in-progress", ["A2"]],
    [[FURTHER, LAPSE, "fail"], 0, "fail", "in-progress", ["A1", "A3"]],
    [[FURTHER, "fail"], 1, "fail", "failed", []],
  ])("of %j after %i failures is %s", (statuses, failures, verdict, stage, returned) => {
    const decision = decide(marked(...statuses), RULES, failures);
    expect(decision).toMatchObject({ verdict, stage, returned });
  });

  test("follows the tolerance of the project's own question set", () => {
    const strict = { ...RULES, toleratedNonCompliances: 0 };
    expect(decide(marked(LAPSE), strict, 0).verdict).toBe("fail");
  });

  test("is a fail when one automatic failure is all that is wrong", () => {
    const answer = reply("A6.4", NO, MUST_BE_YES);
    const marks = [...marked("passed"), { ...answer, ...openingMark(answer, undefined) }];
    expect(decide(marks, RULES, 0)).toMatchObject({ verdict: "fail", returned: ["A6.4"] });
  });

  test("never tolerates a lapse on a question that can fail automatically", () => {
    const question = { number: "A7.17", ...MUST_BE_YES };
    const lapse = { status: LAPSE, auditor_notes: "MFA is off", question } as const;
    expect(decide([lapse], RULES, 0).verdict).toBe("fail");
  });

  test("is never improved by a worse mark", () => {
    const badness = { pass: 0, "further-information": 1, fail: 2 };
    const worsenings = fc.constantFrom<[MarkStatus, MarkStatus]>(
      ["passed", LAPSE],
      ["passed", FURTHER],
      [LAPSE, "fail"],
      [FURTHER, "fail"],
    );
    const others = fc.array(fc.constantFrom<MarkStatus>("passed", LAPSE, FURTHER, "fail"), {
      maxLength: 4,
    });
    fc.assert(
      fc.property(others, worsenings, fc.nat(1), (rest, [better, worse], failures) => {
        const result = (status: MarkStatus) =>
          badness[decide(marked(...rest, status), RULES, failures).verdict];
        expect(result(worse)).toBeGreaterThanOrEqual(result(better));
      }),
      SEEDED,
    );
  });
});

describe("an opening mark", () => {
  const passed = { status: "passed", auditor_notes: "Fine" } as const;

  test("is blank for a new answer, and the last one for a locked answer", () => {
    expect(openingMark(reply("A1", YES, MUST_BE_YES), undefined).status).toBe("submitted");
    expect(openingMark(reply("A1", YES), passed)).toEqual({ ...passed, automatic_fail: false });
  });

  test("is a fail for an automatic failure, whatever came before", () => {
    const mark = openingMark(reply("A1", NO, MUST_BE_YES), passed);
    expect(mark).toMatchObject({ status: "fail", automatic_fail: true });
  });
});

describe("marks cannot be sent", () => {
  test("while one is missing", () => {
    expect(unfinishedMarking(marked("passed", "submitted"))).toContain("Still to mark: A2.");
  });

  test.each([FURTHER, LAPSE, "fail"] as const)("while a mark of %s has no note", (status) => {
    const marks = marked("passed", status).map((mark) => ({ ...mark, auditor_notes: " \n" }));
    expect(unfinishedMarking(marks)).toBe("Add a note to A2.");
  });
});

test("a returned question reopens with the follow-ups that a new answer could reveal", () => {
  const replies = [
    reply("A1", YES),
    reply("A1.1", YES, when("A1", "yes")),
    reply("A1.2", {}, when("A1", "no")),
    reply("A1.2.1", {}, when("A1.2", "yes")),
    reply("A2", YES),
    reply("A2.1", {}, when("A2", "no")),
  ];
  expect(numbersOf(questionsToReopen(replies, ["A1"]))).toEqual(["A1", "A1.2", "A1.2.1"]);
});
