import { expect, test } from "vitest";
import { isTooIntricate } from "./markdown.ts";

const BRACKETS = `${"[".repeat(3000)}1${"]".repeat(3000)}`;

test.each([
  ["nested brackets", BRACKETS, true],
  ["emphasis that never closes", "*a _b ".repeat(3000), true],
  ["lists within lists", "- ".repeat(5000), true],
  ["brackets in a block of code", `\`\`\`json\n${BRACKETS}\n\`\`\``, false],
  ["escaped marks", "\\[".repeat(9000), false],
  ["a long table of names", "| user_account_id | `a` |\n".repeat(1900), false],
  ["many ordinary paragraphs", "See **[this](https://a.test)**.\n\n".repeat(1500), false],
])("%s", (_, markdown, expected) => expect(isTooIntricate(markdown)).toBe(expected));
