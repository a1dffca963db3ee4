import { sql } from "../support/database.ts";
import { createTenant, withSignIn } from "../support/tenants.ts";
import { button, expect, expectAccessible, heading, signIn, test } from "./fixtures.ts";

test("a new customer accepts the terms, and is shown how to start", async ({ browserOf }) => {
  const { customer } = await createTenant();
  await sql(`update "user" set accepted_toc_at = null where id = $1`, [customer.id]);
  const page = await browserOf();
  await signIn(page, await withSignIn(customer));

  await expect(heading(page, "Your account")).toBeVisible();
  await expect(button(page, /^Account/)).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Accept and continue").click();
  await expect(button(page, /^Account/)).toBeVisible();
});
