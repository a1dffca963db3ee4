import fc from "fast-check";
import { expect, test } from "vitest";
import { type PasteRules, planPaste } from "./plan-paste.ts";
import type { TargetedKind } from "./target.ts";

const plan = (text: string, rules: Partial<PasteRules> = {}) =>
  planPaste(text, { kind: "external", existing: [], refusalOf: () => undefined, ...rules });

const valuesIn = (text: string, kind: TargetedKind = "external") =>
  plan(text, { kind }).map(({ value, message }) => value ?? message);

test.each([
  "192.0.2.1\r\n\r\nshop.example\r\n",
  "192.0.2.1,shop.example,",
  "192.0.2.1 ; SHOP.example",
  '"192.0.2.1","shop.example"',
  "Firewall\t192.0.2.1\tLeeds\nShop\thttps://shop.example/\tCloud",
  "1. 192.0.2.1\n2. shop.example",
  "• 192. 0.2 .1\n- <shop.example>",
  "\ufeff192.0.2.1\u00a0shop\u200b.example",
  "| 192.0.2.1 | shop.example |",
  "Please scan 192.0.2.1 (and shop.example).",
  "Office: 192.0.2.1 - shop.example",
  "192.0.2.1. shop.example",
])("%j holds an address and a domain", (text) => {
  expect(valuesIn(text)).toEqual(["192.0.2.1", "shop.example"]);
});

test.each(["192.0.2.4 - 192.0.2.7", "192.0.2.4–7", "192.0.2.4 to 192.0.2.7", "192.0.2.4 / 30"])(
  "%j is one range",
  (text) => expect(valuesIn(text)).toEqual(["192.0.2.4/30"]),
);

test("a word after a dash is not taken for the end of a range", () => {
  expect(valuesIn("192.0.2.4 - db\n192.0.2.5 - cafe.example")).toEqual([
    "192.0.2.4",
    "192.0.2.5",
    "cafe.example",
  ]);
});

test("a list of ranges splits at its commas", () => {
  expect(valuesIn("192.0.2.0/30,192.0.2.8/30;2001:db8::/127")).toHaveLength(3);
});

test.each([
  ["a.example/x?ids=1,2.5;b", ["https://a.example/x?ids=1,2.5;b"]],
  ["a.example/x;v=1", ["https://a.example/x;v=1"]],
  ["a.example/x,b.example/y", ["https://a.example/x", "https://b.example/y"]],
  ["a.example/?q=1,https://b.example", ["https://a.example/?q=1", "https://b.example/"]],
  ["a.example/v.1-2 a.example/(b)", ["https://a.example/v.1-2", "https://a.example/(b)"]],
])("the URLs in %s keep their own punctuation", (text, values) => {
  expect(valuesIn(text, "web")).toEqual(values);
});

test("each entry has its line, and says what it left out or why it was refused", () => {
  const text = "Name\tAddress\nMail server\t192.0.2.1\n\n192.0.2.300\nbarred.example";
  const refusalOf = ({ value }: { value: string }) => (value[0] === "b" ? "Barred" : undefined);
  expect(plan(text, { refusalOf })).toMatchObject([
    { line: 1, verdict: "problem", text: "Name\tAddress" },
    { line: 2, verdict: "new", message: "Left out: Mail server" },
    { line: 4, verdict: "problem", text: "192.0.2.300" },
    { line: 5, verdict: "problem", message: "Barred" },
  ]);
});

test("a duplicate is found in any spelling, and inside a range", () => {
  const existing = ["192.0.2.0/28", "shop.example"];
  const entries = plan("HTTPS://shop.example\n192.0.2.15\n192.0.2.16\n192.0.2.16/32", { existing });
  expect(entries.map(({ message }) => message)).toEqual([
    "Already a target",
    "Already covered by 192.0.2.0/28",
    undefined,
    "The same as on line 3",
  ]);
});

test("a project's limits refuse only the entries that go past them", () => {
  const existing = Array.from({ length: 199 }, (_, index) => `host${index}.example`);
  expect(plan("a.example b.example", { existing })).toMatchObject([
    { verdict: "new" },
    { verdict: "problem", message: "A project can have up to 200 targets" },
  ]);
  const blocks = [1, 2, 3, 4].map((group) => `2001:db8:${group}::/120`).join("\n");
  expect(plan(`${blocks}\n192.0.2.1`).filter(({ verdict }) => verdict !== "new")).toMatchObject([
    { line: 5, message: "A project can scan up to 1,024 addresses" },
  ]);
  expect(() => plan("a.example\n".repeat(1001))).toThrow("no more than 1,000 entries");
});

test("no line that has a letter or a digit goes unreported", () => {
  const line = fc.oneof(fc.string(), fc.ipV4(), fc.webUrl(), fc.string({ unit: "grapheme" }));
  const reportsEach = (lines: string[]) => {
    const reported = new Set(plan(lines.join("\n")).map((entry) => entry.line));
    return lines.every((text, index) => !/[\p{L}\d]/u.test(text) || reported.has(index + 1));
  };
  fc.assert(fc.property(fc.array(line), reportsEach), { seed: 20261225, numRuns: 100 });
});
