import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_THEME } from "#domain/common";
import { SEEDED } from "../../tests/support/replies.ts";
import { DIMMED_TEXT, PAGE_COLOUR, contrastOf, readableOn, readableShades } from "./contrast.ts";

const colour = fc
  .integer({ min: 0, max: 0xffffff })
  .map((value) => `#${value.toString(16).padStart(6, "0").toUpperCase()}`);

test.each([
  ["#000000", "#FFFFFF", 21],
  ["#FFFFFF", "#777777", 4.48],
  ["#0000FF", "#FFFFFF", 8.59],
  ["#8400FF", "#8400FF", 1],
])("%s against %s has a contrast of %d", (first, second, ratio) => {
  expect(contrastOf(first, second)).toBeCloseTo(ratio, 2);
});

test("the default colours need no adjusting", () => {
  const { primary: ink, accent: wash } = DEFAULT_THEME;
  expect(readableShades(DEFAULT_THEME)).toEqual({ ink, wash });
});

test("links and text can be read on every background, whatever colours are chosen", () => {
  const isReadable = fc.property(colour, colour, (primary, accent) => {
    const { ink, wash } = readableShades({ ...DEFAULT_THEME, primary, accent });
    for (const background of ["#FFFFFF", PAGE_COLOUR, wash]) {
      expect(contrastOf(ink, background)).toBeGreaterThanOrEqual(4.5);
    }
    expect(contrastOf(DIMMED_TEXT, wash)).toBeGreaterThanOrEqual(4.5);
    expect(contrastOf(readableOn(primary), primary)).toBeGreaterThanOrEqual(4.5);
  });
  fc.assert(isReadable, { ...SEEDED, examples: [["#FFFFFF", "#000000"]] });
});
