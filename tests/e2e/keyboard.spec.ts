import type { Page } from "playwright/test";
import { createTenant } from "../support/tenants.ts";
import { button, expect, field, heading, link, test } from "./fixtures.ts";

async function followPhoneMenu(page: Page) {
  await button(page, "Menu").press("Enter");
  await expect(page.locator("main")).toBeHidden();
  await link(page, "Users").press("Escape");
  await expect(button(page, "Menu")).toBeFocused();
  await page.keyboard.press("Enter");
  await link(page, "Clients").press("Enter");
  await expect(heading(page, "Clients")).toBeVisible();
  await expect(page.locator("main")).toBeFocused();
}

async function leaveDialogOfMenu(page: Page) {
  await button(page, "Manage").press("Enter");
  await page.getByRole("menuitem", { name: "Remove organisation" }).press("Enter");
  await button(page, "Cancel").press("Escape");
  await expect(button(page, "Manage")).toBeFocused();
}

async function pressBusyButton(page: Page) {
  const sent: (() => Promise<void>)[] = [];
  await page.route("**/v1/graphql", (route) => {
    if (!route.request().postData()?.includes("mutation")) return route.fallback();
    sent.push(() => route.fallback());
  });
  await field(page, "First name").fill("Dana");
  const save = page.locator("main button[type=submit]").first();
  await save.press("Enter");
  await expect.poll(() => sent.length).toBe(1);
  await expect(save).toBeDisabled();
  await page.keyboard.press("Enter");
  await sent[0]?.();
  await expect(save).toBeEnabled();
  await expect(save).toBeFocused();
  expect(sent).toHaveLength(1);
  await page.unrouteAll();
}

test("a keyboard keeps its place through the phone menu, a dialog and a busy button", async ({
  browserOf,
}) => {
  const { partnerAdmin, client } = await createTenant();
  const page = await browserOf(partnerAdmin, "/settings");
  await pressBusyButton(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await followPhoneMenu(page);
  await link(page, client.name).press("Enter");
  await leaveDialogOfMenu(page);
});
