import { sql } from "../support/database.ts";
import { mailTo } from "../support/mailbox.ts";
import { createStaff, createTenant, uniqueWord } from "../support/tenants.ts";
import {
  button,
  chooseFromMenu,
  confirm,
  expect,
  expectAccessible,
  field,
  fill,
  heading,
  link,
  row,
  test,
} from "./fixtures.ts";

test("a partner adds a client, manages its people, and finds it again", async ({ browserOf }) => {
  const { partnerAdmin, client } = await createTenant();
  const email = `${uniqueWord()}@example.test`;
  const page = await browserOf(partnerAdmin, "/client/manager");
  await link(page, "New client").click();
  await fill(page, { "Organisation name": "Zed & Co.", "Town or city": "Leeds 1" });
  await button(page, "Add client").click();
  const problems = page.getByRole("alert").filter({ hasText: "There is a problem" });
  await expect(problems).toContainText("Invalid characters: & . not allowed.");
  await expect(problems).toContainText("Only letters are allowed");
  await expect(problems).toContainText("Contact First Name is required");
  await expectAccessible(page);

  await fill(page, {
    "Organisation name": "Zed and Co",
    "Town or city": "Stoke-on-Trent",
    "Account contact's first name": "Pat",
    "Account contact's last name": "Lowe",
    "Account contact's email": "pat@example.test",
    "First name": "Zara",
    "Last name": "Zed",
    "Email address": email,
  });
  await button(page, "Add client").click();
  await expect(heading(page, "Zed and Co")).toBeVisible();
  await expect(page.getByText("Stoke-on-Trent")).toBeVisible();
  await expectAccessible(page);

  await link(page, "People").click();
  await expect(row(page, /Zara Zed/)).toContainText("Invited");
  await chooseFromMenu(page, /^Actions for Zara/, "Resend invitation");
  await expect.poll(() => mailTo(email)).toHaveLength(2);
  await button(page, "New user").click();
  await fill(page, {
    "First name": "Bo",
    "Last name": "Board",
    "Email address": `bo-${email}`,
    "Phone, with country code": "+44 7700 900123",
    "Job title": "Director",
  });
  await field(page, "Role").selectOption("board-member");
  await field(page, "Give them a password that I choose").check();
  await fill(page, { Password: "Chosen-for-you-1" });
  await expectAccessible(page);
  await confirm(page, "Add user");
  await expect(row(page, /Bo Board/)).toContainText("Active");
  await chooseFromMenu(page, /^Actions for Bo/, "Deactivate");
  await confirm(page, "Deactivate");
  await expect(row(page, /Bo Board/)).toContainText("Deactivated");
  await expectAccessible(page);

  await page.getByRole("navigation", { name: "Main" }).getByText("Clients").click();
  await expect(link(page, "Users of Zed and Co: 2")).toBeVisible();
  await button(page, "Name").click();
  await expect(page).toHaveURL(/sort=-name/);
  await expect(page.locator("tbody tr")).toContainText(["Zed and Co", client.name]);
  await expectAccessible(page);
  await page.getByRole("searchbox", { name: "Search by name or domain" }).fill("zed a");
  await expect(page.locator("tbody tr")).toHaveCount(1);

  await link(page, "Users").click();
  await link(page, "New user").click();
  await page.getByRole("combobox", { name: "Organisation" }).fill("zed");
  await page.getByRole("option", { name: "Zed and Co" }).click();
  await field(page, "Role").selectOption("board-member");
  await fill(page, { "First name": "Zara", "Last name": "Zed", "Email address": email });
  await button(page, "Add user").click();
  await expect(problems).toContainText("Contact Phone is required");
  await expectAccessible(page);
  await fill(page, { "Phone, with country code": "+44 7700 900124", "Job title": "Owner" });
  await button(page, "Add user").click();
  await expect(row(page, /Zara Zed/)).toHaveCount(2);
});

test("a partner acts as a client's user, who sees that it did", async ({ browserOf }) => {
  const { partnerAdmin, partner, customer, board, client } = await createTenant();
  const page = await browserOf(partnerAdmin, "/client/users");
  await expect(row(page, customer.name)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Act as a user").click();
  await fill(page, { "Login name": customer.email.toUpperCase(), Reason: "Helping by phone" });
  await expectAccessible(page);
  await button(page, "Start acting").click();
  const banner = page.getByRole("region", { name: "Acting as another user" });
  await expect(banner).toContainText(`You are acting as ${customer.name} of ${client.name}`);
  await expect(link(page, "Users")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Stop acting").click();
  await expect(heading(page, "Users")).toBeVisible();
  await expect(banner).toHaveCount(0);
  const open = "select from impersonation where organisation_id = $1 and ends_at > now()";
  expect(await sql(open, [client.id])).toEqual([]);

  const theirs = await browserOf(customer, "/settings/access");
  await expect(row(theirs, /Helping by phone/)).toContainText(partnerAdmin.name + partner.name);
  await expectAccessible(theirs);
  await link(theirs, "Organisation").click();
  await button(theirs, "Edit details").click();
  await fill(theirs, { "Legal name (optional)": "Smith & Sons Ltd." });
  await expectAccessible(theirs);
  await confirm(theirs, "Save details");
  await expect(theirs.getByText("Smith & Sons Ltd.")).toBeVisible();
  await link(theirs, "People").click();
  await chooseFromMenu(theirs, `Actions for ${board.name}, Board member`, "Remove");
  await confirm(theirs, "Remove user");
  await expect(row(theirs, board.name)).toHaveCount(0);
  await chooseFromMenu(theirs, `Actions for ${customer.name}, Customer`, "Remove");
  await button(theirs, "Remove user").click();
  await expect(theirs.getByRole("dialog")).toContainText("This is the last person who can manage");

  await link(page, client.name).first().click();
  await chooseFromMenu(page, "Manage", "Make inactive");
  await confirm(page, "Make inactive");
  await expect(page.getByText("Its users cannot sign in")).toBeVisible();
  await theirs.reload();
  await expect(theirs).toHaveURL("/blocked");
});

test("someone with two roles switches between them, and moves a client", async ({ browserOf }) => {
  const [old, next] = [await createTenant(), await createTenant()];
  const admin = await createStaff("platform-admin");
  const addRole = "insert into membership (user_id, organisation_id, role) values ($1, $2, $3)";
  await sql(addRole, [admin.id, next.partner.id, "partner-admin"]);

  const page = await browserOf(admin, `/client/platform-admin/${old.partner.id}/endClients`);
  await expect(link(page, old.client.name)).toBeVisible();
  await expectAccessible(page);
  await link(page, old.client.name).click();
  // The partner's page has a menu of the same name.
  await expect(heading(page, old.client.name)).toBeVisible();
  await chooseFromMenu(page, "Manage", "Move to another partner");
  await field(page, "New partner").first().fill(next.partner.name);
  await page.getByRole("option", { name: next.partner.name }).click();
  await fill(page, { Reason: "Asked to move" });
  await expectAccessible(page);
  await confirm(page, "Move client");
  await expect(page.getByText(`Client of ${next.partner.name}`)).toBeVisible();

  await chooseFromMenu(page, /^Account/, /^Partner admin/);
  await expect(page).toHaveURL("/home");
  await expect(page.getByRole("banner")).toContainText(next.partner.name);
  await page.goto("/client/manager");
  await expect(page.locator("tbody tr")).toHaveCount(2);
  await expect(link(page, old.client.name)).toBeVisible();

  // A role that is taken away leaves them in their other one, and still signed in.
  await sql("delete from membership where user_id = $1 and role = 'partner-admin'", [admin.id]);
  await page.reload();
  await expect(page.getByRole("banner")).toContainText("Platform admin");
});
