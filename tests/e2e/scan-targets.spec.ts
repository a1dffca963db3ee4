import { projectPath } from "#domain/projects";
import { sqlOne } from "../support/database.ts";
import { scanningProject } from "../support/findings.ts";
import { waitForMail } from "../support/mailbox.ts";
import { serveSite } from "../support/scan-targets.ts";
import { createStaff, createTenant } from "../support/tenants.ts";
import { button, chooseFromMenu, confirm, expect, expectAccessible } from "./fixtures.ts";
import { field, fill, heading, link, row, test } from "./fixtures.ts";

test("a partner adds sites, and has them consented to, proven and approved", async ({
  browserOf,
}) => {
  const tenant = await createTenant();
  const project = await sqlOne<Parameters<typeof projectPath>[1]>(
    "select * from project where id = $1",
    [await scanningProject(tenant, "web")],
  );
  let published = "";
  const site = await serveSite(() => published);
  const [shop, staff] = [`${site.url}shop`, `${site.url}staff`];
  const page = await browserOf(tenant.partnerAdmin, projectPath("partner", project, "/target"));
  const dialog = page.getByRole("dialog");

  await test.step("a paste is previewed, and what is refused stays to be corrected", async () => {
    await button(page, "Add targets").click();
    await field(page, "Web addresses").fill(`Shop\t${shop}\n${staff}, ${shop}\nwww.example`);
    await expect(dialog).toContainText("2 targets to add, 1 duplicate, 1 problem");
    await expect(dialog).toContainText("This portal does not scan the internet");
    await expectAccessible(page);
    await dialog.getByRole("button", { name: "Add targets" }).click();
    await expect(field(page, "Web addresses")).toHaveValue("www.example");
    await confirm(page, "Done");

    await chooseFromMenu(page, `Actions for ${staff}`, "Add a login");
    await fill(page, { "Sign-in page": "/login", "User name": "scan", Password: "a password" });
    await confirm(page, "Save login");
    await expect(row(page, staff)).toContainText("Login: Sign-in form");
  });

  await test.step("the client consents by a mailed link", async () => {
    await button(page, "Ask for consent").click();
    await field(page, `Who at ${tenant.client.name}`).selectOption(tenant.board.id);
    await confirm(page, "Send consent link");
    const mail = await waitForMail(tenant.board.email, "scan-target.consent-requested");
    const visitor = await browserOf(undefined, mail.link_url);
    await field(visitor, "I agree to these statements").check();
    await expectAccessible(visitor);
    await button(visitor, "Give consent").click();
    await expect(heading(visitor, "Your consent is recorded")).toBeVisible();
  });

  await test.step("one site is proven by a file, and the other by approval", async () => {
    await button(page, `Prove ownership of ${shop}`).click();
    await button(page, "Check now").click();
    await expect(dialog.getByRole("alert")).toContainText("no line of it");
    await expectAccessible(page);
    published = await dialog.getByText(/^scan-verification=/).innerText();
    await confirm(page, "Check now");

    await button(page, `Prove ownership of ${staff}`).click();
    await page.getByRole("tab", { name: "Approval" }).click();
    await page.getByLabel("How can a platform admin tell").fill("We host it for them.");
    await confirm(page, "Ask for approval");
    const queue = `/admin/scan-approvals?search=${encodeURIComponent(tenant.client.name)}`;
    const admin = await browserOf(await createStaff("platform-admin"), queue);
    await expect(admin.getByText("We host it for them.")).toBeVisible();
    await expectAccessible(admin);
    await button(admin, "Approve").click();
    await field(admin, "Reason").fill("Contract seen");
    await confirm(admin, "Approve scanning");
  });

  await link(page, "Active (2)").click();
  await expect(row(page, staff)).toContainText("Not scanned yet");
  await expectAccessible(page);
  await site.close();
});
