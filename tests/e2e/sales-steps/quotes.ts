import type { Page } from "playwright/test";
import { button, confirm, expect, expectAccessible, field, heading } from "../fixtures.ts";

const QUOTE_PAGE = /^Quote Q-\d+$/;

async function answerProductQuestions(page: Page) {
  const products = page.getByRole("region", { name: "Products" });
  const typed = products.locator('[name*=".answers."]:not([type=radio])');
  for (const answer of await typed.all()) await answer.fill("Head office");
  for (const no of await products.getByRole("radio", { name: "No" }).all()) await no.check();
}

/** From the builder, with its client and products already there. Gives the quote's path. */
export async function saveQuote(page: Page) {
  await expect(button(page, "Save and review")).toBeVisible();
  await answerProductQuestions(page);
  await expectAccessible(page);
  await button(page, "Save and review").click();
  await expect(heading(page, QUOTE_PAGE)).toBeVisible();
  await expectAccessible(page);
  return new URL(page.url()).pathname;
}

/** On the page of a draft that needs no approval, or has it. */
export async function sendQuote(page: Page) {
  await button(page, "Send to client").click();
  await confirm(page, "Send quote");
  await expect(button(page, "Withdraw")).toBeVisible();
}

/** As the client, from the list of quotes. */
export async function acceptQuote(page: Page, purchaseOrder = "PO-1042") {
  const waiting = page.getByRole("row", { name: "Awaiting your answer" }).first();
  await expect(waiting).toBeVisible();
  await expectAccessible(page);
  await waiting.getByRole("link").click();
  await button(page, "Accept").click();
  await field(page, "Purchase-order number (optional)").fill(purchaseOrder);
  await expectAccessible(page);
  await confirm(page, "Accept quote");
  await expect(heading(page, "Subscriptions and projects")).toBeVisible();
  await expectAccessible(page);
}

/** From an accepted quote. `name` is the project's. */
export async function openBoughtProject(page: Page, name: string) {
  await page.getByRole("link", { name: `Open ${name}`, exact: true }).click();
  await expect(heading(page, QUOTE_PAGE)).toHaveCount(0);
}
