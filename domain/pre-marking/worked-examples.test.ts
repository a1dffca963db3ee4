import { expect, test } from "vitest";
import {
  CHRISTMAS,
  type Changes,
  ONLY_SUPPORT_DATES,
  answersWith,
  choose,
  deviceRows,
  shippedReplies,
} from "../../tests/support/evidence.ts";
import { NO } from "../../tests/support/replies.ts";
import { type AnswersByTopic, byTopic, cleanTopics, flagsOf, preMark } from "./index.ts";

// Examples 17 to 19 turn on dates that Postgres works out, so tests/api/evidence.test.ts has them.

const judge = (answers: AnswersByTopic) => preMark(answers, ONLY_SUPPORT_DATES, CHRISTMAS);

function marksFor(changes: Changes, topic: string): string[] {
  return flagsOf(judge(answersWith(changes)))
    .filter(({ topicKeys }) => topicKeys.includes(topic))
    .map(({ suggestedMark }) => suggestedMark);
}

test.each([
  ["8 alone", "other", ["non-compliant"]],
  ["8 and a block list", "block-list-8", []],
  ["8 and MFA", "mfa-8", []],
  ["12 alone", "length-12", []],
  ["7 and MFA", "other", ["non-compliant"]],
])("example 5: a least length of %s", (_, choice, marks) => {
  expect(marksFor({ "password-quality": choose(choice) }, "password-quality")).toEqual(marks);
});

test.each([
  ["10", "lockout", []],
  ["11", "other", ["non-compliant"]],
])("example 6: a lock after %s failures", (_, choice, marks) => {
  const topic = "password-guessing-limits";
  expect(marksFor({ [topic]: choose(choice) }, topic)).toEqual(marks);
});

test.each([4, 6])("example 6: a PIN of %i is free text, so it is left to a person", (length) => {
  const topic = "device-unlock-method";
  const answers = answersWith({ [topic]: { text: `A PIN of ${length} digits` } });
  expect(flagsOf(judge(answers))).toEqual([]);
  expect(cleanTopics(answers, judge(answers))).not.toContain(topic);
});

test.each([
  "operating-system-fixes-in-14-days",
  "application-fixes-in-14-days",
  "cloud-administrator-mfa",
  "cloud-user-mfa",
])("example 7: all is compliant but %s", (topic) => {
  expect(flagsOf(judge(answersWith({ [topic]: NO })))).toMatchObject([
    { topicKeys: [topic], suggestedMark: "fail" },
  ]);
});

test("example 8: a service with no MFA is allowed, and one with MFA off fails", () => {
  const listed = {
    "cloud-mfa-available": NO,
    "cloud-services-without-mfa": { rows: [{ name: "Squarespace", checked: "Asked" }] },
  };
  expect(flagsOf(judge(answersWith(listed)))).toEqual([]);
  expect(marksFor({ ...listed, "cloud-user-mfa": NO }, "cloud-user-mfa")).toEqual(["fail"]);
});

test.each([
  [11, "computers", "windows", "11 Pro 10.0.26100", "flag"],
  [11, "computers", "windows", "11 Enterprise 10.0.26100", "pass"],
  [11, "servers", "windows-server", "10.0.26100", "pass"],
  [11, "computers", "windows", "11 24H2", "unknown"],
  [12, "computers", "windows", "10 Pro 22H2", "flag"],
  [12, "computers", "windows", "10 Pro 22H2 without ESU", "flag"],
  [12, "computers", "windows", "10 Pro 22H2 ESU", "pass"],
  [12, "computers", "macos", "14", "flag"],
  [12, "mobile-devices", "android", "13", "flag"],
  [12, "computers", "windows", "the latest", "unknown"],
])("example %i, with proof attached: %s, %s %s", (_, topic, os, version, outcome) => {
  const replies = shippedReplies({ [topic]: deviceRows(os, version) });
  const files = [{ id: "1", name: "Licence.pdf" }];
  const results = judge(byTopic(replies.map((reply) => ({ ...reply, files }))));
  expect(results.find(({ ruleId }) => ruleId === `supported-${topic}`)?.outcome).toBe(outcome);
});

test("example 11 says when support ended", () => {
  const [flag] = flagsOf(judge(answersWith({ computers: deviceRows("windows", "11 Pro 24H2") })));
  expect(flag?.why).toMatch(/^Support for Windows 11 Pro 24H2 ended on 13.*2026\./);
});

test("example 12: extended updates with no proof are asked about", () => {
  const computers = deviceRows("windows", "10 Pro 22H2 (ESU)");
  expect(marksFor({ computers }, "computers")).toEqual(["further_information_required"]);
});
