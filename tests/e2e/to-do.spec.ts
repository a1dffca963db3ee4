import { reportFindings, scanningProject } from "../support/findings.ts";
import { createTenant } from "../support/tenants.ts";
import { button, confirm, expect, expectAccessible, heading, link, row, test } from "./fixtures.ts";

test("fixes arrive live, are given an owner together, and lead to their findings", async ({
  browserOf,
}) => {
  const tenant = await createTenant();
  const [page, projectId] = await Promise.all([
    browserOf(tenant.customer, "/application/to-do"),
    scanningProject(tenant),
  ]);
  await expect(heading(page, "Nothing feeds this list yet")).toBeVisible();

  await reportFindings(projectId, [
    { title: "Old server" },
    { title: "Weak TLS", severity: "low" },
  ]);
  await expect(row(page, /Old server/)).toContainText("14 days left");
  await page.getByRole("checkbox", { name: "Select Old server" }).check();
  await button(page, "Select all 2 on this page").click();
  await expectAccessible(page);
  await button(page, "Assign 2 items").click();
  await page.getByRole("combobox", { name: "Owner", exact: true }).selectOption(tenant.customer.id);
  await confirm(page, "Set owner of 2 items");
  await expect(row(page, /Weak TLS/)).toContainText(tenant.customer.name);

  await link(page, /^2 Mine/).click();
  await link(page, "Weak TLS").click();
  await expect(page).toHaveURL(/findings\?id=\d+&fix=/);
  await expect(row(page, /Weak TLS/)).toContainText("192.0.2.10");
});
