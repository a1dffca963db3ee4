import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { NOTE_LENGTH } from "#domain/common";
import { NO_EVIDENCE } from "#domain/evidence";
import { mayBeAccepted } from "./accepting.ts";
import {
  type CheckedReply,
  type SuggestingFlag,
  checkAnswers,
  flagsWhileAnswering,
  suggestionOf,
} from "./answer-flags.ts";

const TODAY = "2026-06-01";

function yesNo(id: string, choice: string, more: Partial<CheckedReply["question"]> = {}) {
  const question: CheckedReply["question"] = {
    number: id,
    topic_key: `own-${id}`,
    category_slug: "own",
    answer_type: { type: "Yes_No" },
    shown_when: null,
    optional: false,
    evidence: "No",
    automatic_fail_on: ["no"],
    ...more,
  };
  return { id, question, answer: { choices: [choice] }, files: [] };
}

function flag(given: Partial<SuggestingFlag> = {}): SuggestingFlag {
  return {
    answer_id: "B1",
    rule_id: "needs-evidence",
    requirement: "Updates within 14 days",
    reason: "A fix is overdue.",
    remedy: "Install it.",
    citations: [],
    would_fail: false,
    suggested_mark: "non-compliant",
    ...given,
  };
}

describe("an operator's own question", () => {
  test("is flagged for its automatic failure, unless it is hidden", () => {
    const hidden = yesNo("B2", "no", { shown_when: { number: "B1", anyOf: ["yes"] } });
    const { flags } = checkAnswers([yesNo("B1", "no"), hidden], NO_EVIDENCE, TODAY);
    expect(flags).toMatchObject([{ answer_id: "B1", would_fail: true }]);
  });

  test("is never clean", () => {
    expect(checkAnswers([yesNo("B1", "yes")], NO_EVIDENCE, TODAY).cleanIds.size).toBe(0);
  });
});

describe("while answering", () => {
  const failing = [yesNo("B1", "no")];
  const { flags: stored } = checkAnswers(failing, NO_EVIDENCE, TODAY);

  test("a flag shows before it is stored, and once afterwards", () => {
    expect(flagsWhileAnswering([], failing, TODAY)).toEqual(stored);
    expect(flagsWhileAnswering(stored, failing, TODAY)).toEqual(stored);
  });

  test("a mended answer loses its flag at once, and keeps what only the server can judge", () => {
    expect(flagsWhileAnswering([...stored, flag()], [yesNo("B1", "yes")], TODAY)).toEqual([flag()]);
  });
});

describe("a suggestion", () => {
  test("needs a flag", () => {
    expect(suggestionOf([], "")).toBeUndefined();
  });

  test("is the gravest mark, with every flag's words after the auditor's own", () => {
    const grave = flag({ suggested_mark: "fail", reason: "It is unsupported." });
    expect(suggestionOf([flag(), grave], "See me.")).toEqual({
      status: "fail",
      auditor_notes: "See me.\nA fix is overdue. Install it.\nIt is unsupported. Install it.",
    });
  });

  test("keeps the note, fits the limit, and adds nothing when taken again", () => {
    const text = (most: number) => fc.nat(most).map((length) => "x".repeat(length));
    fc.assert(
      fc.property(text(NOTE_LENGTH.max), text(2500), (note, reason) => {
        const flags = [flag({ reason })];
        const once = suggestionOf(flags, note)?.auditor_notes ?? "";
        expect(once.startsWith(note)).toBe(true);
        expect(once.length).toBeLessThanOrEqual(NOTE_LENGTH.max);
        expect(suggestionOf(flags, once)?.auditor_notes).toBe(once);
      }),
      { seed: 10 },
    );
  });
});

describe("accepting", () => {
  const unmarked = { status: "submitted", auditor_notes: "" };
  const check = { cleanIds: new Set(["B1", "B2"]), flags: [flag({ answer_id: "B2" })] };

  test.each([
    ["a clean, unmarked answer", { id: "B1", mark: unmarked }, true],
    ["one that passed before", { id: "B1", mark: unmarked, lastMark: { status: "passed" } }, true],
    ["one that was sent back", { id: "B1", mark: unmarked, lastMark: { status: "fail" } }, false],
    ["a marked one", { id: "B1", mark: { ...unmarked, status: "fail" } }, false],
    ["one with a note", { id: "B1", mark: { ...unmarked, auditor_notes: "Ask" } }, false],
    ["one with a stored flag", { id: "B2", mark: unmarked }, false],
    ["one that is not clean", { id: "B3", mark: unmarked }, false],
  ])("%s", (_, candidate, expected) => {
    expect(mayBeAccepted(candidate, check)).toBe(expected);
  });
});
