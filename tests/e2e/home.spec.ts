import type { Page } from "playwright/test";
import { assessmentAt } from "../support/assessments.ts";
import { addCertificate } from "../support/expiries.ts";
import { ask, setAccountManager } from "../support/requests.ts";
import { sql } from "../support/database.ts";
import { createStaff, createTenant, withNewClient } from "../support/tenants.ts";
import { button, expect, expectAccessible, heading, link, test } from "./fixtures.ts";

const rowsOf = (page: Page, name: string) => page.getByRole("table", { name }).locator("tbody tr");

test("a partner's portfolio reorders live, and is searched from the keyboard", async ({
  browserOf,
}) => {
  const tenant = await createTenant();
  const { client: lapsed } = await withNewClient(tenant);
  const { id } = await assessmentAt("started", { tenant });
  const page = await browserOf(tenant.partnerAdmin);
  const portfolio = rowsOf(page, "Portfolio");
  await expect(portfolio).toContainText([tenant.client.name, lapsed.name]);
  await addCertificate(lapsed.id, -3);
  await expect(portfolio).toContainText([lapsed.name, tenant.client.name]);
  await expect(rowsOf(page, "What needs attention")).toContainText(["Overdue", "On track"]);
  await expect(page.getByRole("region", { name: "Next to expire" })).toContainText("181 days left");

  await page.getByLabel("Urgency").selectOption("Overdue");
  await expect(portfolio).toHaveText([/Start the renewal/]);
  await page.getByLabel("Search the portfolio").pressSequentially("a/b");
  await expect(page).toHaveURL("/home?urgency=1&search=a%2Fb");
  await button(page, "Clear filters").click();
  await expect(portfolio).toHaveCount(2);
  await expectAccessible(page);

  const search = page.getByRole("combobox", { name: "Search clients and projects" });
  const outcome = page.getByRole("dialog").getByRole("status");
  await page.keyboard.press("/");
  for (const text of ["%", "Bramley"]) {
    await search.fill(text);
    await expect(outcome).toHaveText(`Nothing matches “${text}”.`);
  }
  await page.keyboard.press("Escape");
  await button(page, "Search").click();
  await search.press("Escape");
  await expect(button(page, "Search")).toBeFocused();
  await page.keyboard.press("Control+k");
  await search.fill(tenant.client.name.split(" ").reverse().join(" "));
  await expect(outcome).toContainText("2 results");
  await expectAccessible(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(new RegExp(`id=${id}&org=${tenant.client.id}`));
});

test("a customer asks, and their account manager answers from the queue", async ({ browserOf }) => {
  const tenant = await createTenant();
  const manager = await createStaff("platform-resource-manager");
  await setAccountManager(tenant.client.id, manager);
  const customer = await browserOf(tenant.customer);
  const staff = await browserOf(manager);

  await button(customer, "Ask your account manager").click();
  await customer.getByLabel("Type of request").selectOption("Renewal");
  await customer.getByLabel("Subject").fill("Renew in <b>March</b>");
  await customer.getByLabel("What do you need?").fill("Can we renew early?");
  await button(customer, "Send request").click();
  await expect(heading(customer, "Renew in <b>March</b>")).toBeVisible();

  const late = await ask(tenant.board);
  await sql("update account_request set due_on = current_date - 2 where id = $1", [late]);
  await expect(rowsOf(staff, "Requests")).toContainText(["Overdue", "Open"]);
  await link(staff, "Renew in <b>March</b>").click();
  await staff.getByLabel("Your reply").fill("Yes, from February.");
  await button(staff, "Send reply").click();
  await expect(customer.getByRole("log")).toContainText("Yes, from February.");
  await expect(customer.getByText("Answered", { exact: true })).toBeVisible();
  await expectAccessible(staff);
  await button(customer, "Close request").click();
  await expect(staff.getByRole("log")).toContainText("closed this request");

  const colleague = await createStaff("auditor");
  await staff.goto(`/requests/${late}`);
  await button(staff, "Reassign").click();
  await staff.getByLabel("New owner").selectOption(colleague.id);
  await button(staff, "Reassign request").click();
  await expect(heading(staff, "No request is waiting for you")).toBeVisible();
  await link(staff, "All open").click();
  await link(staff, "Our scope").click();
  await button(staff, "Take Our scope").click();
  await expect(staff.getByRole("log")).toContainText("took this request");
});
