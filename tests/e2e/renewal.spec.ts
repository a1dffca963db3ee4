import { Assessment, assessmentAt } from "../support/assessments.ts";
import { confirmSections, expiresIn } from "../support/renewal.ts";
import { createStaff } from "../support/tenants.ts";
import {
  CUSTOMER_PATH,
  button,
  expect,
  expectAccessible,
  heading,
  link,
  test,
} from "./fixtures.ts";

test("a customer renews from last year's answers, and the auditor sees what differs", async ({
  browserOf,
}) => {
  const last = await assessmentAt("certified");
  await expiresIn(last, 45);
  const { tenant } = last;
  const customer = await browserOf(tenant.customer);
  await customer.goto(CUSTOMER_PATH);
  await button(customer, "Renew").click();
  await expect(customer.locator("main [data-variant=filled]")).toHaveText([/^Start from last/]);
  await button(customer, "Start from last year's answers").click();
  await expect(heading(customer, "Since last year")).toBeVisible();
  await expectAccessible(customer);

  await link(customer, "Check the next section").click();
  await button(customer, /^Confirm this section/).click();
  await expect(customer.getByText(`Confirmed by ${tenant.customer.name}`)).toBeVisible();
  const id = Number(new URL(customer.url()).searchParams.get("id"));
  const renewal = new Assessment(id, tenant, await createStaff("auditor"));
  await renewal.answer({ "A1.3": { text: "31" } });
  await expect(customer.getByText(`A1.3 changed after ${tenant.customer.name}`)).toBeVisible();

  await confirmSections(renewal);
  await renewal.signAndSubmit();
  await renewal.claim();
  const auditor = await browserOf(renewal.auditor);
  await auditor.goto(`/cyba-assess/${id}/marking?show=changed`);
  await expect(auditor.getByText("2 changed since last year")).toBeVisible();
  await expect(auditor.getByRole("article")).toHaveCount(2);
  await expect(auditor.getByRole("article", { name: /A1\.3/ }).locator("del")).toHaveText("24");
  await expectAccessible(auditor);
});
