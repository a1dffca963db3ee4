import type { Page } from "playwright/test";
import {
  type TemporaryProduct,
  WITHOUT_DEMO,
  startTemporaryProduct,
} from "../support/product-process.ts";
import { acceptInvitation, createFirstAdmin } from "./account-steps.ts";
import {
  button,
  confirm,
  expect,
  expectAccessible,
  field,
  fill,
  heading,
  link,
  test,
} from "./fixtures.ts";

let product: TemporaryProduct;

test.beforeAll(async () => {
  product = await startTemporaryProduct({ FIRM_NAME: "Barbican" }, WITHOUT_DEMO);
});

test.afterAll(async () => {
  await product.remove();
});

async function acceptTerms(page: Page) {
  await button(page, "Accept and continue").click();
  await expect(page.getByRole("button", { name: /^Account/ })).toBeVisible();
}

async function describeFirm(page: Page) {
  await button(page, "Enter legal details").click();
  await fill(page, {
    "Registered name": "Barbican Cyber Ltd",
    "Registered address": "1 Wall Street",
  });
  await confirm(page, "Save legal details");
  await button(page, "Enter VAT details").click();
  await fill(page, { "VAT number": "123 4567 82" });
  await confirm(page, "Save VAT details");
  await button(page, "Enter bank details").click();
  await fill(page, { "Sort code": "000000", "Account number": "00000001" });
  await confirm(page, "Save bank details");
  await expect(page.getByText("GB123456782")).toBeVisible();
}

async function fillOrganisation(page: Page, name: string, email: string) {
  await fill(page, {
    "Organisation name": name,
    Industry: "Services",
    "Number of employees": "12",
    "First name": "Sam",
    "Last name": "Field",
    "Email address": email,
  });
}

/** With no mail server, the admin passes an invitation on from the outbox. */
async function invitationTo(admin: Page, email: string) {
  await link(admin, "Administration").click();
  await link(admin, "Mail").click();
  const mail = admin.getByRole("listitem").filter({ hasText: email });
  return (await mail.getByRole("link", { name: "Choose a password" }).getAttribute("href")) ?? "";
}

test("from an empty install to a customer who sees its partner's colours", async ({
  browserOf,
}) => {
  test.slow();
  const admin = await browserOf(undefined, product.url);
  const credentials = { email: "morgan@barbican.test", password: "First-admin-1" };
  await createFirstAdmin(admin, product.output.stdout, credentials);
  await acceptTerms(admin);
  await link(admin, "Open the checklist").click();
  await expect(admin.getByText("0 of 8 steps done")).toBeVisible();
  await expect(admin.getByText("Mail reaches only the outbox")).toBeVisible();
  await expectAccessible(admin);
  await describeFirm(admin);
  await button(admin, "Send a test mail").click();
  await expect(admin.getByText("4 of 8 steps done")).toBeVisible();

  await link(admin, "Add staff").click();
  await button(admin, "New user").click();
  await fill(admin, {
    "First name": "Morgan",
    "Last name": "Reeve",
    "Email address": credentials.email,
  });
  await field(admin, "Role").selectOption("auditor");
  await confirm(admin, "Add user");

  await link(admin, "Administration").click();
  await link(admin, "Add the direct partner").click();
  await field(admin, "Pricing tier").selectOption("tier-1");
  await fillOrganisation(admin, "Barbican Direct", "sam@barbican.test");
  await expectAccessible(admin);
  await button(admin, "Add partner").click();
  await expect(admin.getByText("Our direct partner")).toBeVisible();

  await link(admin, "Administration").click();
  await link(admin, "Add a client").click();
  await admin.getByRole("combobox", { name: "Partner" }).click();
  await admin.getByRole("option", { name: "Barbican Direct" }).click();
  await fillOrganisation(admin, "Acorn Nursery", "sam@acorn.test");
  await fill(admin, { Domain: "acorn.test" });
  await expectAccessible(admin);
  await button(admin, "Add client").click();
  await button(admin, "New project").click();
  await fill(admin, { "Project name": "First certificate" });
  await confirm(admin, "Start project");
  await link(admin, "Administration").click();
  await expect(heading(admin, "Your firm is set up")).toBeVisible();
  await expectAccessible(admin);

  const partner = await browserOf(undefined, product.url);
  await acceptInvitation(partner, await invitationTo(admin, "sam@barbican.test"));
  await acceptTerms(partner);
  await link(partner, "Settings").click();
  await link(partner, "Branding").click();
  await fill(partner, { "Primary colour": "005a43" });
  await button(partner, "Save colours").click();
  await expect(partner.getByText("Colours saved")).toBeVisible();

  const customer = await browserOf(undefined, product.url);
  await acceptInvitation(customer, await invitationTo(admin, "sam@acorn.test"));
  await expect(button(customer, "Accept and continue")).toHaveCSS(
    "background-color",
    "rgb(0, 90, 67)",
  );
  await acceptTerms(customer);
  await expect(customer.getByText("First certificate").first()).toBeVisible();
  await expect(customer.getByRole("navigation", { name: "Main" })).toContainText("Barbican Direct");
  await expect(link(customer, "Home")).toHaveCSS("color", "rgb(0, 90, 67)");
  await expectAccessible(customer);
});
