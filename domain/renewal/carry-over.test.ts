import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  type Answer,
  type AnswerType,
  type Option,
  answerProblems,
  answerText,
  isBlank,
  isComplete,
} from "#domain/question-sets";
import { NO, SEEDED, TYPES, YES, anyAnswer, reply } from "../../tests/support/replies.ts";
import { RENEWAL_TOPIC, carryOver } from "./carry-over.ts";
import { compareWithLastYear } from "./comparison.ts";
import { attentionsOf } from "./notes.ts";
import type { History, LastYear, TopicQuestion, TopicReply } from "./types.ts";

function on(topic: string, number: string, answer: Answer, more: Partial<TopicQuestion> = {}) {
  const { question, ...rest } = reply(number, answer);
  const words = `What about ${topic}?`;
  return { ...rest, question: { ...question, topic_key: topic, question: words, ...more } };
}

function yearOf(...replies: TopicReply[]): LastYear {
  return { questions: replies.map(({ question }) => question), replies };
}

/** What becomes of one answer when its question's type changes. */
function across(before: AnswerType, answer: Answer, after: AnswerType) {
  const lastYear = yearOf(on("topic", "A1", answer, { answer_type: before }));
  const [carried] = carryOver(lastYear, [on("topic", "A2", {}, { answer_type: after })]).replies;
  if (!carried) throw new Error("Every question has an outcome.");
  return carried;
}

const [APPLE, BEAN] = TYPES.radio.options as [Option, Option];
const [QUANTITY, MAKE, SYSTEM] = TYPES.table.columns;
const boxes = (...options: Option[]): AnswerType => ({ ...TYPES.boxes, options });
const table = (...columns: unknown[]) => ({ ...TYPES.table, columns }) as AnswerType;
const ROW = { quantity: "2", make: "Dell", os: "a" };
const BOTH = { choices: ["a", "b"] };

test("answers follow their topics when numbers move and swap", () => {
  const lastYear = yearOf(on("firewall", "A1", YES), on("backups", "A2", NO), on("fax", "A3", YES));
  const now = [on("backups", "A1", {}), on("firewall", "A2", {}), on("passkeys", "A3", {})];
  const { replies, retired } = carryOver(lastYear, now);
  expect(replies.map(({ answer }) => answer)).toEqual([NO, YES, undefined]);
  expect(replies.map(({ history }) => history.isNew)).toEqual([false, false, true]);
  expect(replies.flatMap(({ history }) => history.changes)).toEqual([]);
  expect(retired).toMatchObject([{ question: { topic_key: "fax" } }]);
});

test("a question that did not apply last year is not new, and has nothing to carry", () => {
  const hidden = on("guests", "A1", {});
  const { replies } = carryOver({ questions: [hidden.question], replies: [] }, [hidden]);
  expect(replies[0]?.history).toEqual({ isNew: false, changes: [], carried: "nothing" });
});

test.each<[string, Partial<TopicQuestion>, string[]]>([
  ["spacing", { question: " What about  it? " }, []],
  ["its section", { category_slug: "elsewhere" }, []],
  ["wording", { question: "What of it?" }, ["wording"]],
  ["needing a file", { evidence: "Yes" }, ["rules"]],
  ["an automatic failure", { automatic_fail_on: ["no"] }, ["rules"]],
])("a change of %s carries the answer, and is marked %j", (_, change, changes) => {
  const [carried] = carryOver(yearOf(on("it", "A1", YES)), [on("it", "A1", {}, change)]).replies;
  expect(carried).toMatchObject({ answer: YES, history: { changes, carried: "whole" } });
});

test.each<[string, AnswerType, Answer, AnswerType, History["carried"], Answer?]>([
  [
    "an option is added",
    boxes(APPLE),
    { choices: ["a"] },
    TYPES.boxes,
    "whole",
    { choices: ["a"] },
  ],
  ["an option goes", TYPES.boxes, BOTH, boxes(BEAN), "part", { choices: ["b"] }],
  ["the only choice goes", TYPES.boxes, { choices: ["a"] }, boxes(BEAN), "unfit"],
  [
    "values swap under their words",
    TYPES.boxes,
    { choices: ["a"] },
    boxes({ ...APPLE, value: "b" }, { ...BEAN, value: "a" }),
    "whole",
    { choices: ["b"] },
  ],
  [
    "a value passes to another option",
    TYPES.boxes,
    { choices: ["a"] },
    boxes({ ...BEAN, value: "a" }),
    "unfit",
  ],
  ["several become one", TYPES.boxes, BOTH, TYPES.radio, "unfit"],
  ["no reason is asked", TYPES.yesNo, { ...NO, details: "Cost" }, { type: "Yes_No" }, "part", NO],
  ["a reason was left behind", TYPES.yesNo, { ...YES, details: "Old" }, TYPES.yesNo, "whole", YES],
  ["a line becomes a paragraph", TYPES.line, { text: "Us" }, TYPES.long, "whole", { text: "Us" }],
  ["lines become one line", TYPES.long, { text: "A\nB" }, TYPES.line, "unfit"],
  ["the limit shrinks", TYPES.line, { text: "Nine long" }, TYPES.short, "unfit"],
  ["words become a number", TYPES.line, { text: "Ten" }, TYPES.number, "unfit"],
  ["words become a choice", TYPES.line, { text: "yes" }, TYPES.yesNo, "unfit"],
  [
    "a column goes",
    TYPES.table,
    { rows: [ROW] },
    table(MAKE, SYSTEM),
    "part",
    { rows: [{ make: "Dell", os: "a" }] },
  ],
  [
    "a column is added",
    table(MAKE),
    { rows: [{ make: "Dell" }, {}] },
    TYPES.table,
    "whole",
    { rows: [{ make: "Dell" }] },
  ],
  [
    "a cell's option goes",
    TYPES.table,
    { rows: [ROW] },
    table(QUANTITY, MAKE, { ...SYSTEM, options: [BEAN] }),
    "part",
    { rows: [{ quantity: "2", make: "Dell" }] },
  ],
  [
    "a cell's choice becomes words",
    table(SYSTEM),
    { rows: [{ os: "a" }] },
    table({ key: "os", label: "System", kind: "text" }),
    "whole",
    { rows: [{ os: "Apple" }] },
  ],
  ["none is no longer offered", TYPES.table, { none: true }, TYPES.neededTable, "unfit"],
  [
    "none hid some rows",
    TYPES.table,
    { none: true, rows: [ROW] },
    TYPES.table,
    "whole",
    { none: true },
  ],
])("when %s", (_, before, answer, after, carried, expected) => {
  const outcome = across(before, answer, after);
  expect([outcome.history.carried, outcome.answer]).toEqual([carried, expected]);
  expect(outcome.history.last?.answer).toEqual(answer);
});

describe("first time or renewal", () => {
  const asking = (answer: Answer, ...values: string[]) =>
    on(RENEWAL_TOPIC, "A1.9", answer, {
      answer_type: { ...TYPES.radio, options: values.map((value) => ({ value, label: value })) },
    });
  const lastYear = yearOf(asking({ choices: ["first-time"] }, "first-time", "renewal"));

  test("becomes renewal", () => {
    const [carried] = carryOver(lastYear, [asking({}, "first-time", "renewal")]).replies;
    expect(carried?.answer).toEqual({ choices: ["renewal"] });
  });

  test("is left blank where renewal is not an option", () => {
    const [carried] = carryOver(lastYear, [asking({}, "first-time", "again")]).replies;
    expect(carried?.answer).toBeUndefined();
  });
});

describe("against last year", () => {
  test("an answer is new, changed or unchanged", () => {
    const { history, reply: asked } = across(TYPES.boxes, BOTH, TYPES.boxes);
    const compare = (...choices: string[]) =>
      compareWithLastYear(history, { ...asked, answer: { choices } });
    expect([compare("b", "a"), compare("a")]).toEqual(["unchanged", "changed"]);
    expect(compareWithLastYear({ ...history, last: undefined }, asked)).toBe("new");
  });

  test("an answer that lost a part has changed", () => {
    const { history, reply: asked, answer = {} } = across(TYPES.boxes, BOTH, boxes(BEAN));
    expect(compareWithLastYear(history, { ...asked, answer })).toBe("changed");
  });

  test("the evidence marks a carried answer, but not one that has been rewritten", () => {
    const { history, reply: asked } = across(TYPES.yesNo, YES, TYPES.yesNo);
    expect(attentionsOf(history, { ...asked, answer: YES }, true)).toEqual(["contradicted"]);
    expect(attentionsOf(history, { ...asked, answer: YES }, false)).toEqual([]);
    expect(attentionsOf(history, { ...asked, answer: NO }, true)).toEqual([]);
  });
});

describe("for any answers", () => {
  const anyType = fc.constantFrom<AnswerType>(...Object.values(TYPES), boxes(BEAN), table(MAKE));
  const sound = fc.constantFrom<Answer>(YES, BOTH, { text: "12" }, { rows: [ROW] }, { none: true });
  const passed = fc
    .tuple(anyType, fc.oneof(sound, anyAnswer))
    .filter(([type, answer]) => isComplete(reply("A1", answer, { answer_type: type })));

  test("renumbering and reordering change nothing", () => {
    const years = fc.array(passed, { minLength: 1, maxLength: 8 }).chain((all) => {
      const places = [...all.keys()];
      const shuffled = fc.shuffledSubarray(places, { minLength: all.length });
      return fc.tuple(fc.constant(all), shuffled);
    });
    const property = fc.property(years, ([all, order]) => {
      const before = all.map(([type, answer], index) =>
        on(`topic-${index}`, `A${index}`, answer, { answer_type: type }),
      );
      const moved = order.map((from, to) =>
        on(`topic-${from}`, `A${to}`, {}, { answer_type: all[from]?.[0] }),
      );
      const { replies, retired } = carryOver(yearOf(...before), moved);
      const texts = replies.map(({ reply: asked, answer = {} }) =>
        answerText({ ...asked, answer }),
      );
      expect(texts).toEqual(order.map((from) => answerText(before[from] as TopicReply)));
      expect(replies.every(({ history }) => history.carried === "whole")).toBe(true);
      expect(retired).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  test("what is carried can lack something, but is never wrong for its question", () => {
    const property = fc.property(passed, anyType, ([before, given], after) => {
      const { reply: asked, answer } = across(before, given, after);
      if (!answer) return;
      const cells = (answer.rows ?? []).flatMap((row, index) =>
        Object.keys(row).map((key) => `${index}-${key}`),
      );
      const faults = answerProblems({ ...asked, answer }).map(({ field }) => field);
      expect(faults.filter((field) => ["main", ...cells].includes(field))).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  test("nothing that was typed is overwritten", () => {
    const property = fc.property(passed, anyAnswer, ([type, given], typed) => {
      const asked = on("topic", "A1", typed, { answer_type: type });
      fc.pre(!isBlank(asked) && typed.choices?.every((each) => each.trim()) !== false);
      const lastYear = yearOf({ ...asked, answer: given });
      expect(carryOver(lastYear, [asked]).replies[0]?.answer).toBeUndefined();
    });
    fc.assert(property, SEEDED);
  });
});
