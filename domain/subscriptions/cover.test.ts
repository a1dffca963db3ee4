import { expect, test } from "vitest";
import { handlesCovering, isActive } from "./cover.ts";

test.each([
  ["2026-06-01", null, true],
  ["2026-06-02", null, false],
  ["2026-01-01", "2026-06-01", true],
  ["2026-01-01", "2026-05-31", false],
])("a subscription from %s to %s is active on 1 June: %s", (start, end, expected) => {
  expect(isActive({ sub_start_date: start, sub_end_date: end }, "2026-06-01")).toBe(expected);
});

test.each([
  ["cyber-essentials", true],
  ["cyber-essentials-plus", true],
  ["penetration-testing", false],
])("the combined plan covers %s: %s", (type, expected) => {
  const handles = handlesCovering(type);
  expect(handles.includes("cyber-essentials-and-cyber-essentials-plus")).toBe(expected);
});
