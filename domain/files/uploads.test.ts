import { expect, test } from "vitest";
import { cleanFileName, uploadProblem } from "./uploads.ts";

const TEN_MB = 10 * 1024 * 1024;

test.each([
  ["policy.PDF", TEN_MB],
  ["devices.xlsx", 1],
  [`${"x".repeat(251)}.txt`, 1],
])("accepts file %#", (name, size) => {
  expect(uploadProblem({ name, size })).toBeUndefined();
});

test.each([
  ["policy.pdf", TEN_MB + 1, "at most 10 MB"],
  ["policy.pdf", 0, "empty"],
  ["policy.pdf.exe", 1, "not accepted"],
  ["drawing.svg", 1, "not accepted"],
  ["pdf", 1, "not accepted"],
  ["file.constructor", 1, "not accepted"],
  [`${"x".repeat(252)}.txt`, 1, "255 characters"],
])("refuses file %# and says why", (name, size, reason) => {
  expect(uploadProblem({ name, size })).toContain(reason);
});

test.each([
  ["../../notes.txt", "notes.txt"],
  ["C:\\Users\\pat\\notes.txt", "notes.txt"],
  ["no\r\ntes\0.txt ", "notes.txt"],
  ["photo\u202Egnp.txt", "photognp.txt"],
  ["Łódź 日本.txt", "Łódź 日本.txt"],
])("the name %j is kept as %j", (given, kept) => {
  expect(cleanFileName(given)).toBe(kept);
});
