import { expect, test } from "vitest";
import { fixClock, priorityReason, timeLeftInWords } from "./clock.ts";

const released = {
  due_on: "2026-06-15",
  fix_released_on: "2026-06-01",
  first_seen_at: "2026-06-10T09:00:00Z",
};

test.each([
  ["2026-05-30", 16, 0],
  ["2026-06-08", 7, 0.5],
  ["2026-06-15", 0, 1],
  ["2026-06-16", -1, 1],
])("on %s, a fix released on 1 June has %i days left", (today, daysLeft, used) => {
  const clock = { startedOn: "2026-06-01", isFromFirstSeen: false, dueOn: "2026-06-15" };
  expect(fixClock(released, today)).toEqual({ ...clock, daysLeft, used });
});

test("first seen, as a day in London, stands in for a missing release date", () => {
  const finding = { ...released, fix_released_on: null, first_seen_at: "2026-05-31T23:30:00Z" };
  expect(fixClock(finding, "2026-06-02")).toMatchObject({
    startedOn: "2026-06-01",
    isFromFirstSeen: true,
  });
});

test("no clock runs for a finding with no deadline", () => {
  expect(fixClock({ ...released, due_on: null }, "2026-06-02")).toBeUndefined();
});

test.each([
  [2, "2 days left"],
  [1, "1 day left"],
  [0, "Due today"],
  [-1, "1 day overdue"],
  [-730, "730 days overdue"],
  [-731, "2 years overdue"],
])("%i days left reads as %s", (daysLeft, words) => {
  expect(timeLeftInWords(daysLeft)).toBe(words);
});

test.each([
  ["low", true, undefined, /exploiting/],
  ["critical", false, -1, /run out/],
  ["critical", false, 0, /critical/],
  ["high", false, 6, /Fewer than 7/],
  ["high", false, 7, /is high/],
  ["medium", false, 7, /score is 7 or more/],
  ["medium", false, undefined, /is medium/],
] as const)("explains %s, exploited %s, with %s days left", (severity, isExploited, days, why) => {
  expect(priorityReason({ severity, known_exploited: isExploited }, days)).toMatch(why);
});
