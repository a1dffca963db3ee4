import { formatDate, plusDays } from "#domain/common";
import { SECURITY_PATH } from "#domain/projects";
import { today } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { securityAt } from "../support/security.ts";
import { button, expect, expectAccessible, field, fill, heading, link, test } from "./fixtures.ts";
import { createUser } from "../support/tenants.ts";

test("a customer plans a step, ticks others off, and sees the projection", async ({
  browserOf,
}) => {
  const { id, tenant } = await securityAt("freemium", "submitted");
  const page = await browserOf(tenant.customer, `${SECURITY_PATH}/exec-summary-roadmap?id=${id}`);
  const region = (name: string) => page.getByRole("region", { name });
  const steps = region("Roadmap").getByRole("listitem");
  await expect(region("Executive Summary")).toContainText("100 out of 500 (20%)");
  await expect(region("Immediate Actions")).toContainText("See all 50 in the roadmap");
  await expect(steps).toHaveCount(10);

  await steps.first().getByRole("button", { name: "Add owner and date" }).click();
  await field(page, "Owner (optional)").selectOption("Someone else, such as a supplier");
  await fill(page, { "Owner's name": "Acme IT", "Due date (optional)": "1/1/2020" });
  await button(page, "Save plan").click();
  await expect(page.getByRole("dialog")).toContainText("01/01/2020, has already passed");
  const due = formatDate(plusDays(today(), 7));
  await fill(page, { "Due date (optional)": due });
  await button(page, "Save plan").click();
  await expect(steps.first()).toContainText(new RegExp(`Acme IT\\s+Due ${due}`));

  await steps.nth(1).getByRole("checkbox").check();
  await expect(steps.nth(1)).toContainText(`Ticked off by ${tenant.customer.name}`);
  await expect(region("Roadmap")).toContainText(/ticked steps108.*whole plan116/);
  await expect(page.getByRole("img", { name: "Score: 100 out of 500" })).toBeVisible();

  await field(page, "Status").selectOption("Done");
  await expect(page).toHaveURL(/status=done/);
  await expect(steps).toHaveCount(1);
  await button(page, /^Risk Management/).click();
  await expect(region("Score by category")).toContainText("For full marks");
  await expectAccessible(page);

  await steps.first().getByRole("checkbox").click();
  await expect(region("Roadmap")).toContainText("Nothing matches");

  await link(page, "Answers").click();
  await link(page, "Data Security").click();
  await expect(heading(page, "Data Security")).toBeInViewport();

  const leaver = await createUser("customer", tenant.client.id);
  await sql(
    "update security_roadmap_item set owner_id = $2, owner_name = $3 where project_id = $1",
    [id, leaver.id, leaver.name],
  );
  await sql("delete from membership where user_id = $1", [leaver.id]);
  await page.goto(`${SECURITY_PATH}/exec-summary-roadmap?id=${id}`);
  await expect(steps.first()).toContainText(`${leaver.name} (has left)`);
});
