import { waitForMail } from "../support/mailbox.ts";
import { createTenant, uniqueWord } from "../support/tenants.ts";
import { acceptInvitation } from "./account-steps.ts";
import { expect, expectAccessible, heading, test } from "./fixtures.ts";

test("an invited colleague chooses a password, once, and signs in", async ({ browserOf }) => {
  const { customer, client } = await createTenant();
  const email = `${uniqueWord()}@example.test`;
  await customer.api.act("addMember", {
    organisationId: client.id,
    contactName: "Ada",
    contactFamilyName: "King",
    contactEmail: email,
    contactRole: "customer",
  });
  const { link_url } = await waitForMail(email);
  const page = await browserOf(undefined, link_url);
  await expect(heading(page, `Join ${client.name}`)).toBeVisible();
  await expectAccessible(page);

  await acceptInvitation(page, link_url);
  await expect(page).toHaveURL("/home");
  await page.goto(link_url);
  await expect(heading(page, "This link cannot be used")).toBeVisible();
  await expectAccessible(page);
});
