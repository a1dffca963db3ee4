import { expect, test } from "vitest";
import { NO, YES, reply, when } from "../../tests/support/replies.ts";
import {
  type Confirmation,
  type VersionedReply,
  revisionsOf,
  sectionReplies,
  sectionStanding,
  unconfirmedProblem,
} from "./confirmations.ts";

const CATEGORIES = [
  { slug: "scope", name: "Scope" },
  { slug: "insurance", name: "Insurance" },
];
const UNEDITED = { version: 1, evidence_version: 0 };
const INSURANCE = { category_slug: "insurance" };
const whole = { ...reply("A2.1", NO), ...UNEDITED };
const optIn = { ...reply("A3.1", YES, { ...INSURANCE, ...when("A2.1", "yes") }), ...UNEDITED };
const based = { ...reply("A3.2", YES, INSURANCE), ...UNEDITED };

function confirm(all: VersionedReply[], slug: string, position = 1): Confirmation {
  return { category_slug: slug, position, revisions: revisionsOf(sectionReplies(all, slug)) };
}

test("a section that does not apply needs no confirming", () => {
  const all = [whole, optIn];
  expect(unconfirmedProblem(CATEGORIES, all, [])).toContain("Still to confirm: Scope.");
  expect(unconfirmedProblem(CATEGORIES, all, [confirm(all, "scope")])).toBeUndefined();
});

test.each([{ version: 2 }, { evidence_version: 1 }])("%j cancels only its own section", (edit) => {
  const made = [confirm([whole], "scope"), confirm([based], "insurance")];
  expect(unconfirmedProblem(CATEGORIES, [{ ...whole, ...edit }, based], made)).toMatch(
    /: Scope\.$/,
  );
});

test("a question that another section reveals cancels it too", () => {
  const made = [confirm([whole, optIn, based], "insurance")];
  const section = sectionReplies([{ ...whole, answer: YES }, optIn, based], "insurance");
  expect(sectionStanding("insurance", section, made)).toMatchObject({
    isConfirmed: false,
    changed: ["A3.1"],
  });
});

test("the latest confirmation is the one that counts", () => {
  const edited = [{ ...whole, version: 2 }];
  const made = [confirm(edited, "scope", 2), confirm([whole], "scope", 1)];
  expect(sectionStanding("scope", edited, made).isConfirmed).toBe(true);
});
