import type { Page } from "playwright/test";
import { codeFor } from "../support/codes.ts";
import { type Credentials, button, expect, expectAccessible, fill } from "./fixtures.ts";

export const NEW_PASSWORD = "Chosen-by-me-7";

export async function typeNewPassword(page: Page, password: string, label = "Password") {
  await page.getByLabel(label, { exact: true }).fill(password);
  await page.getByLabel(`Confirm ${label.toLowerCase()}`).fill(password);
}

/** From a page that says the account is ready, through the provider, which has the address. */
export async function continueToSignIn(page: Page, password: string) {
  await button(page, "Continue to sign in").click();
  await page.waitForURL("**/realms/**");
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, /^Sign in$/i).click();
}

/** Opens a mailed link, chooses a password and signs in with it. */
export async function acceptInvitation(page: Page, linkUrl: string, password = NEW_PASSWORD) {
  if (page.url() !== linkUrl) await page.goto(linkUrl);
  await typeNewPassword(page, password);
  await button(page, "Set password").click();
  await continueToSignIn(page, password);
}

/** Follows the link in what a server with no admin printed, and signs in as the new admin. */
export async function createFirstAdmin(page: Page, stdout: string, admin: Credentials) {
  await page.goto(/\S+\/first-admin\/\S+/.exec(stdout)?.[0] ?? "no link was printed");
  await page.getByLabel("First name").fill("Morgan");
  await page.getByLabel("Last name").fill("Reeve");
  await page.getByLabel("Email address").fill(admin.email);
  await typeNewPassword(page, admin.password);
  await expectAccessible(page);
  await button(page, "Create account").click();
  await continueToSignIn(page, admin.password);
}

/** Reads the key from the form on screen, as someone who cannot scan would. Gives the key. */
export async function enrolApp(page: Page, password: string) {
  await button(page, "Set up an app").click();
  const secret = (await page.getByText(/^([A-Z2-7]{4} ?){8}$/).innerText()).replaceAll(" ", "");
  await expectAccessible(page);
  await fill(page, { "Code from the app": codeFor(secret), "Current password": password });
  await button(page, "Use this app").click();
  return secret;
}

export async function giveCode(page: Page, code: string) {
  await page.getByLabel("One-time code").fill(code);
  await button(page, /^Sign in$/i).click();
}

/** Someone who is new to the portal is asked this before anything else. */
export async function acceptTerms(page: Page) {
  await button(page, /^Accept/).click();
  await expectSignedIn(page);
}

export async function expectSignedIn(page: Page) {
  await expect(button(page, /^Account/)).toBeVisible();
}
