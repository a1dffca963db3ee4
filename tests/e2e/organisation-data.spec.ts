import { OWN_DATA_PATH, organisationDataPath } from "#domain/organisation-data";
import { createStaff, createTenant } from "../support/tenants.ts";
import { button, expect, expectAccessible, fill, heading, test } from "./fixtures.ts";

test("a customer exports its data and downloads it", async ({ browserOf }) => {
  const { customer } = await createTenant();
  const page = await browserOf(customer, OWN_DATA_PATH);
  await button(page, "Export data").click();

  const downloading = page.waitForEvent("download");
  await button(page, /^Download/).click();
  expect((await downloading).suggestedFilename()).toMatch(/^data-export-.*\.zip$/);
  await expectAccessible(page);
});

test("an admin sees what will go, types the name, and watches the erasure end", async ({
  browserOf,
}) => {
  const { client } = await createTenant();
  const admin = await createStaff("platform-admin");
  const page = await browserOf(admin, organisationDataPath(client.id));
  await expect(page.getByText("Deactivate it first")).toBeVisible();
  await expect(page.getByText("2 people, with their sign-in accounts")).toBeVisible();
  await expectAccessible(page);

  const change = { organisationId: client.id, state: "ORG_STATE_INACTIVE" };
  await admin.api.act("setOrganisationState", change);
  await button(page, "Erase this organisation").click();
  await fill(page, { "Its name": "Someone else", Reason: "Request 14" });
  await button(page, "Erase for good").click();
  await expect(page.getByText("Type its name exactly")).toBeVisible();
  await fill(page, { "Its name": client.name });
  await button(page, "Erase for good").click();

  await expect(page.getByText("2 people were erased")).toBeVisible();
  await expect(heading(page, /^Erased organisation/)).toBeVisible();
  await expectAccessible(page);
});
