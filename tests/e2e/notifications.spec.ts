import type { Page } from "playwright/test";
import { assessmentAt } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { allowFullerSettings, mailTo } from "../support/mailbox.ts";
import { mailpitUnderTest } from "../support/product.ts";
import { createStaff, createTenant } from "../support/tenants.ts";
import { waitForJobs } from "../support/waiting.ts";
import { button, expect, expectAccessible, heading, link, test } from "./fixtures.ts";

const switchOf = (page: Page, name: string) =>
  page.getByRole("switch", { name: RegExp(`^${name}`) });

async function flip(page: Page, name: string) {
  const saved = page.waitForResponse((reply) =>
    /mutation Set/.test(reply.request().postData() ?? ""),
  );
  await switchOf(page, name).press("Space");
  await saved;
}

test("a customer hears of news live, pages through it and marks it read", async ({ browserOf }) => {
  const tenant = await createTenant();
  const page = await browserOf(tenant.customer, "/inbox");
  await expect(heading(page, "No news yet")).toBeVisible();

  const assessment = await assessmentAt("started", { tenant });
  await expect(link(page, "Inbox, 1 unread")).toBeVisible();
  for (let count = 0; count < 21; count += 1)
    await assessment.say(tenant.partnerAdmin, "Any news?");
  await expect(link(page, "Inbox, 22 unread")).toBeVisible();
  await button(page, /^Mark as read/)
    .first()
    .click();
  await expect(link(page, "Inbox, 21 unread")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Next").click();
  await expect(page.getByText("21 to 22 of 22")).toBeVisible();
  await link(page, "Open the project").click();
  await expect(page).toHaveURL(RegExp(`id=${assessment.id}$`));
  await link(page, "Inbox, 20 unread").click();
  await page.getByLabel("Show").selectOption("Unread");
  await button(page, "Mark all as read").click();
  await expect(heading(page, "Nothing unread")).toBeVisible();
  await expect(page.getByRole("link", { name: /unread/ })).toHaveCount(0);

  // With the flag off, a group has one switch, and each reminder still has its own.
  await page.goto("/settings/notifications");
  await expect(switchOf(page, "Reminder after 14 days of inactivity")).toBeChecked();
  await expect(switchOf(page, "Someone writes a message")).toHaveCount(0);
  await expectAccessible(page);
  await page.route("**/v1/graphql", (route) => route.abort());
  await switchOf(page, "Projects").press("Space");
  await expect(page.getByText("We could not reach the server")).toBeVisible();
  await expect(switchOf(page, "Projects")).toBeChecked();
});

test("a partner mutes messages from all clients but one", async ({ browserOf }) => {
  const assessment = await assessmentAt("started");
  const { partnerAdmin, partner, client, customer } = assessment.tenant;
  await allowFullerSettings(partner.id);
  const mailAfterMessage = async () => {
    await assessment.say(customer, "Hello");
    await waitForJobs(assessment.id);
    return (await mailTo(partnerAdmin.email)).length;
  };
  const MESSAGES = "Someone writes a message";
  const page = await browserOf(partnerAdmin, "/settings/notifications");
  await page.getByText("All clients", { exact: true }).click();
  await expect(heading(page, "Mail to you about all clients")).toBeVisible();
  await flip(page, MESSAGES);
  expect(await mailAfterMessage()).toBe(0);

  await page.getByText("One client", { exact: true }).click();
  await expect(link(page, client.name)).toBeVisible();
  await expectAccessible(page);
  await link(page, client.name).click();
  await expect(switchOf(page, MESSAGES)).not.toBeChecked();
  await expectAccessible(page);
  await flip(page, MESSAGES);
  expect(await mailAfterMessage()).toBe(1);

  await page.reload();
  await expect(switchOf(page, MESSAGES)).toBeChecked();
  await button(page, "Remove exceptions").click();
  await expect(switchOf(page, MESSAGES)).not.toBeChecked();
  expect(await mailAfterMessage()).toBe(1);
});

test("an admin sends a test mail, and sees how it went", async ({ browserOf }) => {
  test.skip(mailpitUnderTest() !== undefined, "It needs a product with no mail server.");
  const admin = await createStaff("platform-admin");
  const page = await browserOf(admin, `/outbox?search=${admin.email}`);
  await expect(page.getByText("Mail reaches only this outbox")).toBeVisible();
  await button(page, "Send a test mail").click();
  await expect(page.getByText("It reached only the outbox")).toBeVisible();

  // The shared product has no mail server, so this is what the delivery job would record.
  await sql(
    `update mail set state = 'failed', attempts = 1, message_id = '<test>', last_error = $2
     where to_address = $1 and event = 'mail.test'`,
    [admin.email, "Invalid login: 535 Authentication credentials invalid"],
  );
  await expect(page.getByRole("status").filter({ hasText: "535 Authentication" })).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "Given up" })).toContainText("535");
  await expectAccessible(page);

  await page.goto("/settings/notifications?for=everyone");
  await expect(heading(page, "Defaults for everyone")).toBeVisible();
  await expect(switchOf(page, "Deal registration")).toBeChecked();
  await expectAccessible(page);
});
