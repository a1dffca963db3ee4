import { expect, test } from "vitest";
import {
  type QuestionStatus,
  STATUSES,
  assessmentStatus,
  combinedStatus,
  dashboardStatus,
} from "./statuses.ts";

const FURTHER = "further_information_required";
const ALL = ["not-started", "submitted", "passed", FURTHER, "non-compliant", "fail"] as const;

/** The specification's rules, one to a line and in its order. */
function asSpecified(given: QuestionStatus[]) {
  const items = given.map((each) => (each === "non-compliant" ? "passed" : each));
  const any = (status: QuestionStatus) => items.some((each) => each === status);
  const all = (status: QuestionStatus) => items.every((each) => each === status);
  if (any("fail")) return "Failed";
  if (all("not-started")) return "Not Started";
  if (all("submitted")) return "Completed";
  if (any("passed") && any("submitted") && !any(FURTHER) && !any("not-started")) return "Completed";
  if (any("submitted") && !any(FURTHER)) return "In Progress";
  if (any(FURTHER)) return "Further Information Required";
  if (all("passed")) return "Passed";
  return "Not Started";
}

test("every mix of statuses, and none, combines as the rules are written", () => {
  const mixes = ALL.reduce<QuestionStatus[][]>(
    (sofar, status) => sofar.flatMap((mix) => [mix, [...mix, status]]),
    [[]],
  );
  expect(mixes).toHaveLength(64);
  for (const mix of mixes) expect(combinedStatus(mix).label, String(mix)).toBe(asSpecified(mix));
});

test.each<[(keyof typeof STATUSES)[], string]>([
  [[], "Not Started"],
  [["completed", "notStarted"], "In Progress"],
  [["completed", "inProgress"], "In Progress"],
  [["completed", "furtherInformation"], "Further Information Required"],
  [["passed", "passed"], "Passed"],
  [["passed", "notStarted"], "Not Started"],
  [["furtherInformation", "failed"], "Failed"],
])("a dashboard combines %j to %s", (names, label) => {
  expect(dashboardStatus(names.map((name) => STATUSES[name])).label).toBe(label);
});

test("each status has its specified colour", () => {
  expect(Object.fromEntries(Object.values(STATUSES).map((s) => [s.label, s.colour]))).toEqual({
    "Not Started": "grey",
    "In Progress": "blue",
    Passed: "blue",
    "Further Information Required": "orange",
    Completed: "green",
    Marking: "green",
    Certified: "green",
    Failed: "red",
  });
});

test.each([
  ["in-progress", 0, 0, "Not Started"],
  ["in-progress", 0, 1, "In Progress"],
  ["in-progress", 1, 90, "Further Information Required"],
  ["marking", 1, 90, "Marking"],
  ["certification", 2, 90, "Certified"],
  ["failed", 2, 90, "Failed"],
])("%s after %i rounds with %i answers is %s", (stage, round, questions_answered, label) => {
  expect(assessmentStatus(stage, { round, questions_answered }).label).toBe(label);
});
