import type { Page } from "playwright/test";
import { Api } from "../support/api.ts";
import { codeFor, wrongCodeFor } from "../support/codes.ts";
import { sql } from "../support/database.ts";
import { waitForMail } from "../support/mailbox.ts";
import { newContact, newPartner } from "../support/organisations.ts";
import { createStaff, createTenant } from "../support/tenants.ts";
import * as step from "./account-steps.ts";
import {
  type test as base,
  button,
  chooseFromMenu,
  confirm,
  expect,
  expectAccessible,
  fill,
  heading,
  link,
  row,
} from "./fixtures.ts";

const ADMIN = { email: "morgan@firm.test", password: "First-admin-1" };
const VISITOR = { email: "sam@bakery.test", password: "sourdough1!" };

const openTab = async (page: Page, section: string, tab: string) => {
  await link(page, section).click();
  await link(page, tab).click();
};

/** Both providers must pass these. They run in order, on an installation that begins empty. */
export function defineAccountJourneys(test: typeof base, welcome: () => string) {
  test.describe.configure({ mode: "serial" });

  test("the first admin gets in, makes a token and opens sign-up", async ({ browserOf }) => {
    const page = await browserOf(undefined, "/sign-up");
    await expect(heading(page, "Sign-up is closed")).toBeVisible();
    await step.createFirstAdmin(page, welcome(), ADMIN);
    await step.acceptTerms(page);
    await expect(page).toHaveURL("/home");

    await link(page, "Settings").click();
    await fill(page, { "Last name": "Reeve-Hall", "Job title (optional)": "Director" });
    await expectAccessible(page);
    await button(page, "Save profile").click();
    await expect(button(page, /^Account/)).toContainText("Morgan Reeve-Hall");

    await link(page, "API tokens").click();
    await button(page, "New token").click();
    await fill(page, { Name: "Set-up script" });
    await confirm(page, "Create token");
    const api = new Api(await page.getByText(/^gatehouse_/).innerText());
    await expect(row(page, /Set-up script/)).toContainText("Never");
    await expectAccessible(page);
    const { userId } = await api.act("session", {});
    await api.act("createEndClient", { ...newPartner(userId ?? ""), direct: true });
    await button(page, "Revoke Set-up script").click();
    await confirm(page, "Revoke token");
    await expect(heading(page, "No tokens yet")).toBeVisible();
    await expect(api.act("session", {})).rejects.toMatchObject({ code: "access-denied" });

    await openTab(page, "Administration", "Sign-in");
    await page.getByRole("switch", { name: /Let anyone sign up/ }).click();
    await expect(page.getByText("Nobody can confirm their address yet")).toBeVisible();
    await expectAccessible(page);
  });

  test("a visitor signs up, then changes their password", async ({ browserOf }) => {
    const page = await browserOf();
    await link(page, "Create an account").click();
    await fill(page, { Username: "Sam Baker", Email: VISITOR.email, "Organisation size": "8" });
    await fill(page, { Password: VISITOR.password, "Confirm password": "sourdough" });
    await button(page, "Sign up").click();
    await expect(page.getByRole("alert")).toContainText("The passwords did not match");
    await expectAccessible(page);
    await fill(page, { "Confirm password": VISITOR.password });
    await button(page, "Sign up").click();
    await expect(heading(page, "Check your email")).toBeVisible();

    await page.goto((await waitForMail(VISITOR.email)).link_url);
    await fill(page, { "Organisation name": "Corner Bakery", Password: VISITOR.password });
    await expectAccessible(page);
    await button(page, "Create account").click();
    await step.continueToSignIn(page, VISITOR.password);
    await step.acceptTerms(page);

    await openTab(page, "Settings", "Security");
    await fill(page, { "Current password": VISITOR.password });
    await step.typeNewPassword(page, step.NEW_PASSWORD, "New password");
    await expectAccessible(page);
    await button(page, "Change password").click();
    await expect(heading(page, "Your password is changed")).toBeVisible();
    await expectAccessible(page);
    await step.continueToSignIn(page, step.NEW_PASSWORD);
    await step.expectSignedIn(page);
  });

  test("an invited colleague joins, and later resets their password", async ({ browserOf }) => {
    const { customer, client } = await createTenant();
    const contact = newContact("customer");
    await customer.api.act("addMember", { organisationId: client.id, ...contact });
    const invitation = (await waitForMail(contact.contactEmail)).link_url;
    const page = await browserOf(undefined, invitation);
    await expect(heading(page, `Join ${client.name}`)).toBeVisible();
    await expectAccessible(page);
    await step.acceptInvitation(page, invitation);
    await step.acceptTerms(page);
    await chooseFromMenu(page, /^Account/, "Sign out");

    await button(page, "Sign in to the product").click();
    await page.waitForURL("**/realms/**");
    await link(page, "Forgot password?").click();
    await expect(heading(page, "Reset your password")).toBeVisible();
    await fill(page, { "Email address": contact.contactEmail });
    await expectAccessible(page);
    await button(page, "Send the link").click();
    const reset = (await waitForMail(contact.contactEmail, "account.password-reset")).link_url;
    await step.acceptInvitation(page, reset, "Remembered-2");
    await step.expectSignedIn(page);
    await page.goto(reset);
    await expect(heading(page, "This link cannot be used")).toBeVisible();
  });

  test("staff set up one-time codes once the firm requires them", async ({ browserOf }) => {
    const page = await browserOf(ADMIN, "/admin/sign-in");
    await page.getByRole("switch", { name: /Require two-step/ }).click();
    await expect(heading(page, "Set up two-step sign-in")).toBeVisible();
    const secret = await step.enrolApp(page, ADMIN.password);
    await step.continueToSignIn(page, ADMIN.password);
    await step.giveCode(page, wrongCodeFor(secret));
    await expect(page.getByLabel("One-time code")).toHaveAttribute("aria-invalid", "true");
    await step.giveCode(page, codeFor(secret));
    await step.expectSignedIn(page);

    // A reload gets a new token from the same sign-in, which must still count the code.
    await page.goto("/settings/security");
    await button(page, "Move to another phone").click();
    await expect(page.getByAltText(/^QR code/)).toBeVisible();
    await expectAccessible(page);
    await button(page, "Close").click();
    await expect(button(page, "Turn off")).toHaveCount(0);

    const auditor = await createStaff("auditor");
    await sql('update "user" set second_factor_at = now() where id = $1', [auditor.id]);
    await openTab(page, "Administration", "Sign-in");
    await expect(row(page, auditor.email)).toContainText("On");
    await button(page, "Help with a lost phone").click();
    await fill(page, { "Their email address": auditor.email });
    await confirm(page, "Reset two-step sign-in");
    await expect(row(page, auditor.email)).toContainText("Off");
  });
}
