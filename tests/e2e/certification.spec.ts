import { readFile } from "node:fs/promises";
import type { Page } from "playwright/test";
import { assessmentAt } from "../support/assessments.ts";
import { waitForMail } from "../support/mailbox.ts";
import { uniqueWord } from "../support/tenants.ts";
import { button, expect, expectAccessible, heading, link, saveState, test } from "./fixtures.ts";

const FIRST_ANSWER = "IT sets accounts up when asked.";
const BETTER_ANSWER = "IT sets accounts up once a director approves the ticket.";
const NOTE = "Who approves a new account?";

function countLoads(page: Page) {
  const loads = { count: 0 };
  page.on("load", () => (loads.count += 1));
  return loads;
}

async function signByLink(customer: Page, director: Page) {
  const email = `${uniqueWord()}@example.test`;
  await customer.getByLabel("Director's name").fill("Dana Price");
  await customer.getByLabel("Director's email").fill(email);
  await button(customer, "Send signing link").click();

  await director.goto((await waitForMail(email)).link_url);
  await director.getByLabel("Your job title").fill("Managing Director");
  await director.getByLabel("I have read the answers").check();
  await expectAccessible(director);
  await button(director, "Sign the declaration").click();
  await expect(heading(director, "The declaration is signed")).toBeVisible();
  await expect(customer.getByText("Signed by Dana Price")).toBeVisible();
}

test("a company is certified after a round of further information, with no reload", async ({
  browserOf,
}) => {
  test.slow();
  const assessment = await assessmentAt("answered", { answers: { "A7.1": {} } });
  const { tenant } = assessment;
  const customer = await browserOf(tenant.customer);
  const auditor = await browserOf(assessment.auditor);
  const director = await browserOf();
  const loads = [countLoads(customer), countLoads(auditor)];

  await test.step("the auditor watches the queue", async () => {
    await link(auditor, "Cyber Essentials").first().click();
    await auditor.getByRole("searchbox").fill(tenant.client.name);
    await expect(heading(auditor, "Nothing matches")).toBeVisible();
  });

  await test.step("the customer finishes, has it signed and sends it", async () => {
    await link(customer, "Cyber Essentials").first().click();
    await expect(heading(customer, "Sections")).toBeVisible();
    await expectAccessible(customer);
    await link(customer, "Go to the next unanswered question").click();
    await customer.getByRole("textbox", { name: /A7\.1/ }).fill(FIRST_ANSWER);
    await expect(saveState(customer)).toHaveText(/Saved \d/);
    await link(customer, `${tenant.client.name}: Cyber Essentials`).click();
    await link(customer, "Check the answers").click();
    await expect(customer.getByText(FIRST_ANSWER)).toBeVisible();
    await expectAccessible(customer);
    await link(customer, "Continue to the declaration").click();
    await signByLink(customer, director);
    await expectAccessible(customer);
    await button(customer, "Send for marking").click();
    await expect(heading(customer, "Sent for marking")).toBeVisible();
  });

  await test.step("the auditor claims it and marks by keyboard", async () => {
    await button(auditor, "Claim and mark").click();
    await expect(heading(customer, `${assessment.auditor.name} is marking`)).toBeVisible();
    await expect(button(auditor, "Send marks")).toBeVisible();
    const titles = await auditor.getByRole("heading", { level: 3 }).allInnerTexts();
    for (const [index, title] of titles.entries()) {
      if (index === 3) await expect(customer.getByText(/^3 of \d+ marked/)).toBeVisible();
      if (!title.startsWith("A7.1 ")) await auditor.keyboard.press("p");
      else {
        await auditor.keyboard.press("i");
        await auditor.keyboard.type(NOTE);
        await auditor.keyboard.press("Control+Enter");
      }
    }
    await expect(customer.getByText(`${titles.length} of ${titles.length} marked`)).toBeVisible();
    await expect(customer.getByText("Further Information Required")).toHaveCount(0);
    await expectAccessible(auditor);
    await button(auditor, "Send marks").click();
    await button(auditor, "Send back 1 question").click();
  });

  await test.step("the customer answers what came back", async () => {
    await expect(customer.getByText(NOTE)).toBeVisible();
    await expectAccessible(customer);
    await link(customer, "Answer the next one").click();
    await customer.getByRole("textbox", { name: /A7\.1/ }).fill(BETTER_ANSWER);
    await button(customer, "Save and continue").click();
    await expect(auditor.getByText(BETTER_ANSWER)).toBeVisible();
    await expect(link(customer, /^Change A/)).toHaveCount(1);
    await link(customer, "Continue to the declaration").click();
    await signByLink(customer, director);
    await button(customer, "Send for marking").click();
  });

  await test.step("the auditor sees what changed, and passes it", async () => {
    await link(auditor, "Continue marking").click();
    await expect(auditor.getByRole("article")).toHaveCount(1);
    await expect(auditor.locator("del")).toContainText(["when"]);
    await expect(auditor.locator("ins").last()).toContainText("ticket");
    await expectAccessible(auditor);
    await auditor.keyboard.press("p");
    await button(auditor, "Send marks").click();
    await button(auditor, "Pass and certify").click();
    await expect(customer.getByText("Passed review, awaiting official certificate")).toBeVisible();
  });

  const officialNumber = uniqueWord();
  await test.step("the auditor records the official certificate", async () => {
    await expect(heading(auditor, "File on IASME's platform")).toBeVisible();
    await expectAccessible(auditor);
    await button(auditor, "Record official certificate").click();
    await auditor.getByLabel("Certificate number").fill(officialNumber);
    await auditor.keyboard.press("Enter");
    await expect(customer.getByText(officialNumber)).toBeVisible();
  });

  await test.step("the certificate downloads, and a stranger verifies it", async () => {
    const downloading = customer.waitForEvent("download");
    await button(customer, "Download certificate").click();
    expect(await readFile(await (await downloading).path(), "latin1")).toMatch(/^%PDF/);
    await expectAccessible(customer);

    await director.goto(String(await link(customer, "Open public page").getAttribute("href")));
    await expect(director.getByText("Valid", { exact: true })).toBeVisible();
    await expect(director.getByText(`${tenant.client.name} Ltd`)).toBeVisible();
    await expectAccessible(director);
  });

  expect(loads).toEqual([{ count: 0 }, { count: 0 }]);
});
