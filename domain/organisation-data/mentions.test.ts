import { expect, test } from "vitest";
import { scrubberOf } from "./mentions.ts";

const { scrub, finds } = scrubberOf(
  ["Apex", "Apex Dental (UK)", "apex.test", "zoë@mail.test", "IT"],
  ["Apex North"],
);

test.each([
  ["Quote for APEX DENTAL (UK).", "Quote for [erased]."],
  ["Apex's audit", "***'s audit"],
  ["See https://www.apex.test/a", "See https://www.[erased]/a"],
  ["Zoë@mail.test wrote", "[erased] wrote"],
  ["Apex North and Apex", "Apex North and ***"],
])("%s becomes %s", (text, scrubbed) => {
  expect(scrub(text)).toBe(scrubbed);
  expect(finds(text)).toBe(true);
  expect(finds(scrubbed)).toBe(false);
});

test.each(["the apex domain", "Apexes", "ÉApex", "apexxtest", "Apex North", "IT support"])(
  "%s is left alone",
  (text) => expect(scrub(text)).toBe(text),
);

test("with no names it finds nothing", () => {
  expect(scrubberOf([" "]).finds("any words")).toBe(false);
});
