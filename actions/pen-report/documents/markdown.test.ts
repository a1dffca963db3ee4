import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../../tests/support/replies.ts";
import { blocksOf } from "./markdown.ts";
import { textOf } from "./model.ts";

const read = (markdown: string) => blocksOf(markdown, { headingLevel: 4 });
const spansIn = (markdown: string) =>
  read(markdown).flatMap((block) => (block.kind === "paragraph" ? block.spans : []));

test.each([
  "[a](javascript:alert(1))",
  "[a](file:///etc/hosts)",
  "[a](//example.test)",
  "<javascript:alert(1)>",
  '<a href="https://example.test">a</a>',
  "<div>\n<b>a</b>\n</div>",
])("%s is printed as it was typed, and links nowhere", (markdown) => {
  expect(textOf(spansIn(markdown))).toBe(markdown);
  expect(spansIn(markdown).filter(({ link }) => link)).toEqual([]);
});

test("web and mail links are kept, by address or by name", () => {
  const spans = spansIn("[a](<https://example.test/é x>)[b][c]\n\n[c]: mailto:sec@example.test");
  expect(spans.map(({ link }) => link)).toEqual([
    "https://example.test/%C3%A9%20x",
    "mailto:sec@example.test",
  ]);
});

test("lists keep their depth and their first number", () => {
  expect(read("3. a\n   - b\n4. ```\n   c\n   ```")).toMatchObject([
    { depth: 1, item: { number: 3, isFirst: true } },
    { depth: 2, item: { number: undefined } },
    { depth: 1, item: { number: 4, isFirst: false }, spans: [] },
    { kind: "code", depth: 1, text: "c" },
  ]);
});

test("a wide table is split, and each part starts with its first column", () => {
  const heads = read(`${[..."abcdefghi"].join("|")}\n${"-|".repeat(9)}`.replace("\n", "|\n|")).map(
    (block) => block.kind === "table" && textOf(block.head?.flatMap(({ spans }) => spans) ?? []),
  );
  expect(heads).toEqual(["abcde", "afghi"]);
});

test("nesting without end is still printed", () => {
  expect(textOf(spansIn(`${">".repeat(6000)} deep`))).toContain("deep");
});

test("a thicket of brackets is printed as it was typed", () => {
  const typed = `**a** ${"[".repeat(20_000)}1${"]".repeat(20_000)}`;
  expect(textOf(spansIn(typed))).toBe(typed);
});

test("no text gives a link that is unsafe", () => {
  const pieces = [..."[]()<>!*`|:\n ", "javascript:", "https://a.test", "data:", "a", "- ", "\n\n"];
  const isSafe = fc.property(fc.array(fc.constantFrom(...pieces), { size: "medium" }), (parts) => {
    for (const { link } of spansIn(parts.join(""))) {
      expect(link ?? "https:").toMatch(/^(https?|mailto):/);
    }
  });
  fc.assert(isSafe, { ...SEEDED, numRuns: 60 });
});
