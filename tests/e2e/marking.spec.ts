import type { Page } from "playwright/test";
import { formatDate, plusDays } from "#domain/common";
import { assessmentAt, today } from "../support/assessments.ts";
import { createStaff } from "../support/tenants.ts";
import {
  button,
  chooseFromMenu,
  expect,
  expectAccessible,
  heading,
  link,
  saveState,
  test,
} from "./fixtures.ts";

const currentCard = (page: Page) => page.locator("article[aria-current]");

async function correct(page: Page, title: string, fill?: () => Promise<unknown>) {
  await chooseFromMenu(page, "Manage", title);
  await fill?.();
  await page.getByLabel("Reason").fill(`Because: ${title}`);
  await expectAccessible(page);
  await button(page, title).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

test("keys move, mark and undo; they are silent in a note and can be turned off", async ({
  browserOf,
}) => {
  const { id, auditor } = await assessmentAt("claimed");
  const page = await browserOf(auditor, `/cyba-assess/${id}/organisation/A1.2`);
  await expect(currentCard(page)).toContainText("A1.2");
  await page.keyboard.press("j");
  await expect(currentCard(page)).toContainText("A1.3");
  await page.keyboard.type("kp");
  await expect(page.getByText(/^1 of \d+ marked/)).toBeVisible();
  await page.keyboard.press("u");
  await expect(page.getByText(/^0 of \d+ marked/)).toBeVisible();

  await page.keyboard.type("njump up");
  await expect(page.getByLabel("Note to the customer on A1.2")).toHaveValue("jump up");
  await expect(saveState(page)).toHaveText(/Saved \d/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("?");
  await page.getByRole("switch", { name: "Use single-key shortcuts" }).uncheck();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.keyboard.press("j");
  await expect(currentCard(page)).toContainText("A1.2");

  await button(page, "Send marks").click();
  await expect(page.getByRole("dialog")).toContainText("Still to mark: A1.1, A1.3");
});

test("an automatic failure cannot be passed", async ({ browserOf }) => {
  const answers = { "A7.17": { choices: ["no"], details: "Not yet" } };
  const assessment = await assessmentAt("marked", { answers });
  const page = await browserOf(assessment.auditor, `/cyba-assess/${assessment.id}/passwords/A7.17`);
  await expect(currentCard(page).getByRole("button", { name: "Pass" })).toBeDisabled();
  await button(page, "Send marks").click();
  await expect(page.getByRole("dialog")).toContainText("A7.17 failed. A retry is allowed.");
});

test("the hand-over copies an answer and exports them all", async ({ browserOf }) => {
  const { id, auditor, tenant } = await assessmentAt("certified");
  const page = await browserOf(auditor, `/cyba-assess/${id}/hand-over`);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy A1.1").click();
  expect(await page.evaluate("navigator.clipboard.readText()")).toBe(`${tenant.client.name} Ltd`);
  const downloading = page.waitForEvent("download");
  await button(page, "Export as xlsx").click();
  expect((await downloading).suggestedFilename()).toBe(`Hand-over ${id}.xlsx`);
});

test("a resource manager reassigns work without seeing its answers", async ({ browserOf }) => {
  const { id } = await assessmentAt("claimed");
  const other = await createStaff("auditor");
  const page = await browserOf(
    await createStaff("platform-resource-manager"),
    `/cyba-assess/${id}`,
  );
  await expect(link(page, "Answers")).toHaveCount(0);
  await correct(page, "Assign auditor", () =>
    page.getByRole("combobox", { name: "Auditor" }).selectOption(other.name),
  );
  await expect(page.getByText(other.name)).toBeVisible();
  await correct(page, "Release claim");
  await expect(page.getByText("Not assigned yet")).toBeVisible();
});

test("an admin's corrections take effect and reach the timeline", async ({ browserOf }) => {
  const assessment = await assessmentAt("submitted");
  const page = await browserOf(
    await createStaff("platform-admin"),
    `/cyba-assess/${assessment.id}`,
  );
  await correct(page, "Withdraw submission");
  await expect(heading(page, "Every question is answered")).toBeVisible();
  const until = plusDays(today(), 200);
  await correct(page, "Extend deadline", () =>
    page.getByLabel("New last day").fill(formatDate(until)),
  );
  await expect(page.getByText("201 days left")).toBeVisible();

  await assessment.signAndSubmit();
  await assessment.claim();
  await assessment.markAndSend();
  await expect(page.getByText("The assessment has passed")).toBeVisible();
  await correct(page, "Revoke certificate");
  await expect(page.getByText("The certificate has been revoked")).toBeVisible();
  await correct(page, "Correct result");
  await expect(heading(page, /is marking the answers/)).toBeVisible();

  await link(page, "Activity").click();
  await expect(page.getByText(/^Because: /)).toHaveCount(4);
});
