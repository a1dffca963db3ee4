import fc from "fast-check";
import { expect, test } from "vitest";
import { plusDays, plusMonths } from "#domain/common";
import { type Evidence, NO_EVIDENCE } from "#domain/evidence";
import { type Answer, isAutomaticFail, optionsOf, visibleReplies } from "#domain/question-sets";
import {
  CHRISTMAS,
  ONLY_SUPPORT_DATES,
  answersWith,
  choose,
  deviceRows,
  evidenceOf,
  likeDevices,
  shippedReplies,
  withQuestion,
} from "../../tests/support/evidence.ts";
import { NO, SEEDED, YES, anyAnswer } from "../../tests/support/replies.ts";
import { type AnswersByTopic, RULES, byTopic, cleanTopics, flagsOf, preMark } from "./index.ts";

const judge = (answers: AnswersByTopic, evidence: Evidence = ONLY_SUPPORT_DATES) =>
  preMark(answers, evidence, CHRISTMAS);
const cleanOf = (answers: AnswersByTopic, evidence?: Evidence) =>
  cleanTopics(answers, judge(answers, evidence));
const outcomeOf = (id: string, answers: AnswersByTopic, evidence?: Evidence) =>
  judge(answers, evidence).find(({ ruleId }) => ruleId === id)?.outcome;

const CLOSED = shippedReplies().flatMap(({ question: { topic_key, answer_type: type } }) =>
  type.type === "Yes_No" || type.type === "Multiple_Choice"
    ? { topic: topic_key, values: optionsOf(type).map(({ value }) => value) }
    : [],
);

test.each([0, 6, 13])("the demo's answers raise no flag %i months on", (months) => {
  const day = plusMonths(CHRISTMAS, months);
  const results = preMark(answersWith(), evidenceOf({}, day), day);
  expect(flagsOf(results)).toEqual([]);
  const tables = results.filter(({ ruleId }) => ruleId.startsWith("supported-"));
  expect(tables.filter(({ outcome }) => outcome !== "pass")).toEqual([]);
});

test("every shipped closed question has a rule, or needs none", () => {
  const ruled = RULES.filter(({ basis }) => basis === "answer").flatMap((rule) => rule.topicKeys);
  const forgotten = CLOSED.filter(({ topic, values: [first = ""] }) => {
    const answers = answersWith({ [topic]: choose(first) });
    const plain = withQuestion(answers, topic, { shown_when: null });
    const hasDetails = ["cyber-advisor", "hosts-external-services"].includes(topic);
    return !ruled.includes(topic) && !hasDetails && !cleanOf(plain).includes(topic);
  });
  expect(forgotten).toEqual([]);
});

test("a hidden question does not count", () => {
  const answers = answersWith({ "firewall-remote-administration-protection": choose("neither") });
  expect(flagsOf(judge(answers))).toEqual([]);
  expect(cleanOf(answers)).not.toContain("firewall-remote-administration-protection");
});

test("a question whose options have changed is unknown, and is not clean", () => {
  const options = ["yes", "no", "partly"].map((value) => ({ value, label: value }));
  const answer_type = { type: "Multiple_Choice", input: "RADIO", options } as const;
  for (const answer of [YES, NO]) {
    const topic = "auto-run-disabled";
    const answers = withQuestion(answersWith({ [topic]: answer }), topic, { answer_type });
    expect(outcomeOf(topic, answers)).toBe("unknown");
    expect(cleanOf(answers)).not.toContain(topic);
  }
});

test("the question set decides what fails automatically", () => {
  const answers = answersWith({ "cloud-user-mfa": NO, "auto-run-disabled": NO });
  const lenient = withQuestion(answers, "cloud-user-mfa", { automatic_fail_on: [] });
  const own = withQuestion(lenient, "auto-run-disabled", { automatic_fail_on: ["no"] });
  expect(flagsOf(judge(own))).toMatchObject([
    { ruleId: "auto-run-disabled", suggestedMark: "fail" },
    { ruleId: "cloud-user-mfa", suggestedMark: "non-compliant" },
  ]);
});

test("with no support dates, no system passes or fails", () => {
  const answers = answersWith({ computers: deviceRows("windows", "7") });
  expect(outcomeOf("supported-computers", answers, NO_EVIDENCE)).toBe("unknown");
});

test("under a partial scope, evidence only raises a question", () => {
  const evidence = evidenceOf({ findings: [{ title: "Google Chrome < 154" }] });
  const partial = answersWith({ "scope-extent": choose("partial") });
  expect(flagsOf(judge(partial, evidence))).toMatchObject([
    { topicKeys: ["application-fixes-in-14-days"], suggestedMark: "further_information_required" },
  ]);
});

test("an answer that admits a fault is not also said to be contradicted", () => {
  const evidence = evidenceOf({ findings: [{ title: "Google Chrome < 154" }] });
  const flags = flagsOf(judge(answersWith({ "application-fixes-in-14-days": NO }), evidence));
  expect(flags.map(({ basis }) => basis)).toEqual(["answer"]);
});

test("a fresh scan does not clear an overdue finding that it never looked at", () => {
  const evidence = evidenceOf({ findings: [{ on: plusDays(CHRISTMAS, -15) }] });
  expect(outcomeOf("overdue-system-fixes", answersWith(), evidence)).toBe("unknown");
  expect(outcomeOf("overdue-other-fixes", answersWith(), evidence)).toBe("unknown");
});

test("an open web port neither belies nor bears out that no private service is hosted", () => {
  const evidence = evidenceOf({ findings: [{ kind: "external", port: 443, due_on: null }] });
  expect(outcomeOf("services-exposed", answersWith(), evidence)).toBe("unknown");
  expect(outcomeOf("administration-exposed", answersWith(), evidence)).toBe("pass");
});

test("a device cannot report extended updates, so a declared claim is not contradicted", () => {
  const evidence = evidenceOf({ devices: [likeDevices("Windows 10 Pro 22H2")] });
  const claimed = answersWith({ computers: deviceRows("windows", "10 Pro 22H2 ESU") });
  expect(outcomeOf("unsupported-devices-known", answersWith(), evidence)).toBe("flag");
  expect(outcomeOf("unsupported-devices-known", claimed, evidence)).toBe("unknown");
});

test("a scanner cannot see extended updates, so its finding only raises a question", () => {
  const evidence = evidenceOf({ findings: [{ title: "Microsoft Windows 10 22H2 SEoL" }] });
  const markOn = (version: string) =>
    flagsOf(judge(answersWith({ computers: deviceRows("windows", version) }), evidence)).find(
      ({ ruleId }) => ruleId === "unsupported-systems-found",
    )?.suggestedMark;
  expect(markOn("10 Pro 22H2")).toBe("fail");
  expect(markOn("10 Pro 22H2 ESU")).toBe("further_information_required");
});

test("one device's list of updates does not speak for those that could give none", () => {
  const sound = evidenceOf();
  const updates = { good: 1, bad: 0, unknown: 99, examples: [] };
  const partial = { ...sound, collectors: sound.collectors.map((each) => ({ ...each, updates })) };
  const rule = "overdue-system-fixes";
  expect(outcomeOf(rule, answersWith(), { ...partial, scans: [] })).toBe("unknown");
  expect(outcomeOf(rule, answersWith(), partial)).toBe("pass");
});

test("a clean answer is closed, sound, unflagged, and has nothing to read", () => {
  const clean = cleanOf(answersWith());
  expect(clean).toEqual(
    expect.arrayContaining(["sector", "cloud-user-mfa", "firewall-remote-administration"]),
  );
  for (const topic of ["legal-name", "computers", "firewall-rule-review"]) {
    expect(clean).not.toContain(topic);
  }
  expect(clean).not.toContain("operating-system-automatic-updates");
  expect(cleanOf(answersWith(), evidenceOf({ fault: "firewall" }))).not.toContain(
    "software-firewalls",
  );
  expect(cleanOf(answersWith({ "early-warning": {} }))).not.toContain("early-warning");
  const files = [{ id: "1", name: "Proof.png" }];
  expect(cleanOf(byTopic(shippedReplies().map((reply) => ({ ...reply, files }))))).toEqual([]);
});

const cell = fc.oneof(
  fc.constantFrom("windows", "other", "ios", "11", "10 22H2 ESU", "3", "1,000", "-1", "iaas"),
  fc.string({ unit: "binary" }),
);
const column = fc.constantFrom("quantity", "make", "os", "version", "kind", "problem");
const anyTable = fc.record({ rows: fc.array(fc.dictionary(column, cell), { maxLength: 3 }) });

const anyDraft = fc.record(
  Object.fromEntries(
    shippedReplies().map(({ question: { topic_key: topic, answer_type: type } }) => {
      const values = CLOSED.find((closed) => closed.topic === topic)?.values ?? [];
      const likely: fc.Arbitrary<Answer> =
        type.type === "Table" ? anyTable : fc.record({ choices: fc.subarray(values) });
      return [
        topic,
        fc.oneof({ arbitrary: likely, weight: 5 }, { arbitrary: anyAnswer, weight: 1 }),
      ];
    }),
  ),
);

test("any draft is judged: flags are on showing questions, and every automatic failure has one", () => {
  const evidence = evidenceOf({ findings: [{}], fault: "malware" });
  const holds = fc.property(anyDraft, (draft) => {
    const replies = shippedReplies(draft);
    const results = judge(byTopic(replies), evidence);
    const visible = visibleReplies(replies);
    const flags = flagsOf(results);
    const flagged = flags.flatMap(({ topicKeys }) => topicKeys);
    const failed = flags.flatMap((flag) => (flag.suggestedMark === "fail" ? flag.topicKeys : []));
    const topicsOf = (some: typeof visible) => some.map(({ question }) => question.topic_key);
    const notText = visible.filter(({ question }) => !question.answer_type.type.endsWith("_Text"));

    expect(topicsOf(notText)).toEqual(expect.arrayContaining(flagged));
    expect(failed).toEqual(expect.arrayContaining(topicsOf(visible.filter(isAutomaticFail))));
    expect(cleanTopics(byTopic(replies), results).filter((key) => flagged.includes(key))).toEqual(
      [],
    );
    expect(judge(byTopic(replies.toReversed()), evidence)).toEqual(results);
  });
  fc.assert(holds, { ...SEEDED, numRuns: 40 });
});
