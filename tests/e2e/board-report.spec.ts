import { createTenant } from "../support/tenants.ts";
import { button, expect, expectAccessible, row, test } from "./fixtures.ts";

test("a customer makes a board report, downloads it, and turns the monthly one off", async ({
  browserOf,
}) => {
  const { customer } = await createTenant();
  const page = await browserOf(customer, "/reports");
  await button(page, "Make a board report").click();
  await page.getByRole("combobox", { name: "Month" }).selectOption({ index: 1 });
  await button(page, "Make the report").click();

  const downloading = page.waitForEvent("download");
  await button(page, /^Download the report for/).click();
  expect((await downloading).suggestedFilename()).toMatch(/^Board report .*, to .*\.pdf$/);
  await expect(row(page, /Board report/)).toBeVisible();

  await page.getByRole("switch", { name: /first of each month/ }).uncheck();
  await expect
    .poll(() => customer.api.rows("board_report_setting", {}, "is_monthly"))
    .toEqual([{ is_monthly: false }]);
  await expectAccessible(page);
});
