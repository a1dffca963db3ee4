import type { Page } from "playwright/test";
import {
  button,
  confirm,
  expect,
  expectAccessible,
  field,
  heading,
  link,
  row,
} from "../fixtures.ts";
import { openTab } from "./tabs.ts";

export const findingStatus = (page: Page) => page.getByRole("group", { name: "Status" });

async function openFinding(page: Page, title: string) {
  await openTab(page, "Findings");
  await expect(row(page, title)).toBeVisible();
  await expectAccessible(page);
  await link(page, title).click();
  await expect(heading(page, title)).toBeVisible();
}

/** The client reads a published finding, writes in its thread and marks it fixed. */
export async function fixFinding(page: Page, title: string) {
  await openFinding(page, title);
  await field(page, "Your comment").fill("The fix went live this morning.");
  await button(page, "Send comment").click();
  await button(page, "Mark as fixed").click();
  await expect(page.getByRole("log")).toContainText("The fix went live this morning.");
  await expect(findingStatus(page)).toContainText("Fixed, not yet verified");
  await expectAccessible(page);
}

/** The client asks for a retest of what it has marked fixed. It ends on the Retest tab. */
export async function requestRetest(page: Page) {
  await openTab(page, "Findings");
  await expect(page.getByRole("table", { name: "Findings" })).toBeVisible();
  await button(page, "Request a retest").click();
  await field(page, "Note (optional)").fill("Any day but Friday.");
  await expectAccessible(page);
  await confirm(page, "Request retest");
  await expect(page.getByText("Waiting for dates")).toBeVisible();
  await expectAccessible(page);
}

/** The tester, once the retest has started, finds its one finding fixed. */
export async function recordFixed(page: Page) {
  await openTab(page, "Retest");
  await button(page, /^Record verdict on/).click();
  await page.getByRole("radio", { name: "Fixed" }).check();
  await field(page, "Note").fill("The `q` parameter is now bound.");
  await expectAccessible(page);
  await confirm(page, "Record verdict");
  await expect(page.getByText("1 of 1 retested")).toBeVisible();
  await expectAccessible(page);
}
