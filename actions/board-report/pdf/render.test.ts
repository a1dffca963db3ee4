import { expect, test } from "vitest";
import { DEFAULT_PDF_BRAND } from "#actions/common";
import { type BoardFacts, briefingOf, periodOf } from "#domain/board-report";
import { NO_FACTS, troubledFacts } from "../../../tests/support/board-report.ts";
import { drawnLines } from "../../../tests/support/pdf-lines.ts";
import { renderBoardReport } from "./render.ts";

/** Every report is also held to the rules of its layout. */
async function render(facts: BoardFacts, partnerName?: string) {
  const brand = { ...DEFAULT_PDF_BRAND, partnerName };
  const made = { firmName: "Gatehouse", today: "2026-12-09" };
  const drawn = await drawnLines(() => renderBoardReport(facts, brand, made));
  expect(drawn.misplaced).toEqual([]);
  const onFirst = drawn.lines.filter(({ page }) => page === 1);
  return { ...drawn, firstPage: onFirst.map(({ text }) => text).join(" ") };
}

test("a company that has bought nothing is told so, and is shown no zeros", async () => {
  const { text, firstPage, pages, lines } = await render(NO_FACTS);
  expect(pages).toBe(2);
  expect(firstPage).toContain("Too little is measured to give assurance");
  expect(firstPage.match(/Not bought/g)).toHaveLength(5);
  expect(lines.filter((line) => /\b0\b/.test(line.text))).toEqual([]);
  expect(text).toContain("as at the end of 30/11/2026");
  expect(text).toContain("keep no history, and are as at 09/12/2026");
});

test("the worst month still fits its first page, and loses no request", async () => {
  const facts = troubledFacts();
  const { text, firstPage } = await render(facts, "Northgate IT");
  const { asks, changes } = briefingOf(facts);
  for (const change of changes) expect(firstPage).toContain(change);
  for (const each of asks) expect(text).toContain(each.text);
  expect(firstPage).toContain(`The sections that follow have ${asks.length - 5} more requests.`);
  expect(firstPage).toContain("Provided through Northgate IT");
  expect(text).toContain("✕ Critical 0 12,345 10,450 1,895");
  expect(text).toContain("Not recorded: 4 days");
  expect(text).toContain("Jun 2026 Not measured");
  expect(text).toContain("Oct 2026 0 0");
});

test.each([
  ["Greek and Cyrillic", "Ασφάλεια Łódź Безопасность", "Ασφάλεια Łódź Безопасность"],
  ["a script that the font lacks", "東".repeat(200), "[U+6771]"],
  ["one very long word", "W".repeat(200), "WWWWWWWWWW"],
  ["markup", "<b>Tom\n& Co</b>", "<b>Tom & Co</b>"],
])("names in %s stay text, and stay on the page", async (_, name, shown) => {
  const { firstPage } = await render({ ...troubledFacts(name), organisationName: name }, name);
  expect(firstPage).toContain(shown);
  expect(firstPage).toContain("The sections that follow");
});

test("an unfinished month says so", async () => {
  const { firstPage } = await render({ ...NO_FACTS, period: periodOf("2026-12", "2026-12-09") });
  expect(firstPage).toContain("as at 09/12/2026: the month so far");
});
