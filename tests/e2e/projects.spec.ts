import { createTenant } from "../support/tenants.ts";
import {
  CUSTOMER_PATH,
  button,
  expect,
  expectAccessible,
  heading,
  link,
  test,
} from "./fixtures.ts";
import { subscribe } from "../support/subscriptions.ts";

const MARKUP = "<img src=x onerror=alert(1)> Hello";

test("a partner starts a client's project, and they talk in its thread", async ({ browserOf }) => {
  const tenant = await createTenant();
  const customer = await browserOf(tenant.customer, CUSTOMER_PATH);
  await expect(heading(customer, "No project found")).toBeVisible();

  const partner = await browserOf(tenant.partnerAdmin);
  await link(partner, "Clients").click();
  await link(partner, tenant.client.name).click();
  await button(partner, "New project").click();
  await expect(link(partner, "Order one in the marketplace")).toBeVisible();
  await subscribe(tenant.client.id);
  await expect(link(partner, "Order one in the marketplace")).toBeHidden();
  await button(partner, "Start project").click();
  await expect(link(partner, "Project name: This field is required")).toBeVisible();
  await expectAccessible(partner);
  await partner.getByLabel("Project name").fill("Head office");
  await button(partner, "Start project").click();
  await expect(heading(partner, "Head office")).toBeVisible();
  await expect(heading(customer, "Start your self-assessment")).toBeVisible();
  await expect(customer.getByText("181 days left")).toBeVisible();

  for (const page of [partner, customer]) await link(page, "Activity").click();
  await partner.getByLabel("Your message").fill(MARKUP);
  await button(partner, "Send message").click();
  await expect(customer.getByRole("log")).toContainText(MARKUP);
  await expect(partner.getByLabel("Your message")).toHaveValue("");
  await expectAccessible(customer);
});

test("a partner runs a project of its own, and switches client in the header", async ({
  browserOf,
}) => {
  const tenant = await createTenant();
  await subscribe(tenant.partner.id);
  await subscribe(tenant.client.id, "penetration-testing");
  const page = await browserOf(tenant.partnerAdmin, CUSTOMER_PATH);
  await button(page, "New project").click();
  await page.getByLabel("Project name").fill("Our own");
  await button(page, "Start project").click();
  await expect(link(page, "Go to the next unanswered question")).toBeVisible();

  await page.getByRole("combobox", { name: "Client" }).fill(tenant.client.name);
  await page.getByRole("option", { name: tenant.client.name }).click();
  await expect(page).toHaveURL(new RegExp(`org=${tenant.client.id}`));
  await expect(heading(page, "No project found")).toBeVisible();

  await button(page, "New project").click();
  await page.getByLabel("Service", { exact: true }).selectOption("Penetration test");
  await page.getByLabel("Project name").fill("Web shop");
  await button(page, "Start project").click();
  await expect(page.getByText("Testing Prerequisites")).toBeVisible();
  await link(page, "Activity").click();
  await expect(heading(page, "Timeline")).toBeVisible();
  await expectAccessible(page);
});
