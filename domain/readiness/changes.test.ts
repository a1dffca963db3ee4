import { expect, test } from "vitest";
import { notFromMarks, worthTelling } from "./changes.ts";
import { periodsOf } from "./history.ts";
import type { ControlChange, ControlResult, Reason } from "./result.ts";
import type { ReadinessStatus } from "./status.ts";

function change(from: ReadinessStatus, to: ReadinessStatus): ControlChange {
  return { control: "firewalls", from, to, reason: "" };
}

test.each([
  ["pass", "unknown", true],
  ["unknown", "at-risk", true],
  ["at-risk", "fail", true],
  ["fail", "unknown", false],
  ["unknown", "pass", false],
] as const)("from %s to %s is news: %s", (from, to, isNews) => {
  expect(worthTelling([change(from, to)], []).length > 0).toBe(isNews);
});

test("a control that flaps is told of once, unless it gets worse still", () => {
  const recent = [change("pass", "at-risk"), change("at-risk", "pass")];
  const another: ControlChange = { ...change("pass", "at-risk"), control: "malware-protection" };
  expect(worthTelling([change("pass", "at-risk"), another], recent)).toEqual([another]);
  expect(worthTelling([change("pass", "fail")], recent)).toHaveLength(1);
});

test("a change that only an auditor's marks explain is not told again", () => {
  const reason: Reason = {
    rule: "",
    requirement: "",
    basis: "answers",
    status: "at-risk",
    text: "",
  };
  const mark: Reason = { ...reason, isMark: true };
  const told = (...reasons: Reason[]) => {
    const result: ControlResult = {
      control: "firewalls",
      status: "at-risk",
      reasons,
      sources: [],
      restsOn: [],
    };
    return notFromMarks([change("pass", "at-risk")], [result]).length;
  };
  expect(told(mark)).toBe(0);
  expect(told(mark, { ...reason, status: "unknown" })).toBe(0);
  expect(told(mark, reason)).toBe(1);
});

test("like days make one period, which a change or a missed day ends", () => {
  const others = { secure_configuration: "", security_updates: "", user_access: "" };
  const row = (day: string, status: string) => ({
    ...others,
    day,
    status,
    firewalls: status,
    malware_protection: "",
  });
  const days = [
    row("2027-02-28", "pass"),
    row("2027-03-01", "pass"),
    row("2027-03-02", "fail"),
    row("2027-03-04", "fail"),
  ];
  expect(periodsOf(days).map(({ day, lastDay }) => [day, lastDay])).toEqual([
    ["2027-02-28", "2027-03-01"],
    ["2027-03-02", "2027-03-02"],
    ["2027-03-04", "2027-03-04"],
  ]);
});
