import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_THEME } from "#domain/common";
import { SEEDED } from "../../tests/support/replies.ts";
import { renderMail } from "./render-mail.ts";

const SITE = "https://portal.example";

function renderWith(words: string, logoUrl: string | null = null) {
  const mail = { toName: words, subject: words, body: words, linkLabel: words, linkUrl: words };
  return renderMail(mail, { ...DEFAULT_THEME, name: words, logoUrl }, SITE);
}

const markupOf = (html: string) =>
  html
    .replaceAll("<br>", "")
    .match(/[<>"']/g)
    ?.join("");

test("whatever people type adds no markup, and reaches the text part as typed", () => {
  const pieces = fc.constantFrom("<b>", '"', "'", "&", "\n", "</a>", "é", "$&");
  const staysText = fc.property(
    fc.string({ unit: pieces }),
    fc.constantFrom(null, "/logo"),
    (words, logoUrl) => {
      const { html, text } = renderWith(words, logoUrl);
      expect(markupOf(html)).toBe(markupOf(renderWith("plain", logoUrl).html));
      expect(text).toContain(`Hello ${words},`);
    },
  );
  fc.assert(staysText, SEEDED);
});

test("the brand's name stands in for a missing logo", () => {
  expect(renderWith("Acme").html).not.toContain("<img");
  expect(renderWith("Acme", "/logo").html).toContain(`<img src="${SITE}/logo" alt="Acme"`);
});
