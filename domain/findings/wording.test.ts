import { expect, test } from "vitest";
import { findingStanding, isWebLink } from "./wording.ts";

test("a fix on a person's word differs in words and colour from one that a scan confirmed", () => {
  const [marked, confirmed] = [null, 7].map((fixed_in) =>
    findingStanding({ status: "Remediated", fixed_in }),
  );
  expect(marked).toEqual({ label: "Marked fixed, awaiting a scan", colour: "blue" });
  expect(confirmed).toEqual({ label: "Fixed", colour: "green" });
});

test.each(["https://example.org", "HTTP://example.org:8080/a?b=c@d#e"])("links to %s", (text) => {
  expect(isWebLink(text)).toBe(true);
});

test.each([
  "javascript:alert(1)//https://example.org",
  "data:text/html,x",
  "//example.org",
  "https://",
  "https://bank.example@other.example",
  "https://example.org and more",
  "\nhttps://example.org",
])("does not link to %j", (text) => {
  expect(isWebLink(text)).toBe(false);
});
