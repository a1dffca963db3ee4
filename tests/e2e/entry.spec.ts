import { gzipSync } from "node:zlib";
import { DEMO_ACCOUNTS } from "../../seeds/demo/accounts.ts";
import { assessmentAt } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { createTenant, withSignIn } from "../support/tenants.ts";
import {
  CUSTOMER_PATH,
  button,
  demo,
  expect,
  expectAccessible,
  heading,
  signIn,
  test,
} from "./fixtures.ts";

const FIRST_PAGE_BUDGET = 250_000;

// One of each role.
for (const { email } of DEMO_ACCOUNTS.filter(
  (each) => !/^(rival-|plus-|tester)/.test(each.email),
)) {
  test(`${email} lands on /home, and every link in the navigation opens`, async ({ browserOf }) => {
    const page = await browserOf(demo(email.replace(/@.*/, "")));
    await expect(page).toHaveURL(email.startsWith("learner") ? "/application/training" : "/home");
    const links = page.getByRole("navigation", { name: "Main" }).locator("[role=group] > a");
    await expect(links.first()).toBeVisible();
    for (const entry of await links.all()) {
      await entry.click();
      await expect(entry).toHaveAttribute("aria-current", "page");
      await expectAccessible(page);
      await expect(page.getByText("This did not load")).toHaveCount(0);
    }
  });
}

test("public pages need no sign-in, and other pages lead to it", async ({ browserOf }) => {
  const page = await browserOf();
  const headings = {
    "/cookie-policy": "Cookie policy",
    "/privacy-policy": "Privacy policy",
    "/user-agreement": "User agreement",
    "/404": "Page not found",
    "/verify/not-a-real-certificate": "Certificate not found",
    "/declaration/not-a-real-link": "This link cannot be used",
    "/home": "Your security work",
  };
  for (const [path, title] of Object.entries(headings)) {
    await page.goto(path);
    await expect(heading(page, title)).toBeVisible();
    await expectAccessible(page);
  }
  await expect(page).toHaveURL("/");
});

test("a sign-in survives a reload, and ends with sign out", async ({ browserOf }) => {
  const page = await browserOf(demo("customer"), `${CUSTOMER_PATH}/scope`);
  await expect(heading(page, "Scope")).toBeVisible();
  await page.reload();
  await expect(heading(page, "Scope")).toBeVisible();
  await page.goto("/");
  await expect(page).toHaveURL("/home");

  await page.evaluate("localStorage.setItem('drafts/someone/answers/1', '{}')");
  await page.getByRole("button", { name: /^Account/ }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(button(page, "Sign in to the product")).toBeVisible();
  expect(await page.evaluate("localStorage.getItem('drafts/someone/answers/1')")).toBeNull();
  await page.goto("/home");
  await expect(page).toHaveURL("/");
});

test("another group's route and an unknown one give /404", async ({ browserOf }) => {
  const page = await browserOf(demo("customer"));
  for (const path of ["/cyba-assess", "/client/manager", "/no/such/page"]) {
    await page.goto(path);
    await expect(page).toHaveURL("/404");
  }
  await page.goto(`${CUSTOMER_PATH}?id=${(await assessmentAt("started")).id}`);
  await expect(heading(page, "No project found")).toBeVisible();
});

test("a user with no role, or of a paused organisation, is told so", async ({ browserOf }) => {
  const { customer, board, client } = await createTenant();
  await sql("delete from membership where user_id = $1", [customer.id]);
  await sql("update organisation set state = 'ORG_STATE_INACTIVE' where id = $1", [client.id]);
  for (const [user, path] of [
    [customer, "/not-authorized"],
    [board, "/blocked"],
  ] as const) {
    const page = await browserOf();
    await signIn(page, await withSignIn(user));
    await expect(page).toHaveURL(path);
    await expectAccessible(page);
  }
});

test("a failed read says so, and can be tried again", async ({ browserOf }) => {
  const page = await browserOf(demo("customer"));
  await page.route("**/v1/graphql", (route) => route.abort());
  await page
    .getByRole("navigation")
    .getByRole("link", { name: "Cyber Essentials", exact: true })
    .click();
  await expect(page.getByRole("alert")).toContainText("[Network]");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(heading(page, "Sections")).toBeVisible();
});

test("the first signed-in page loads at most 250 kB of JavaScript before its charts", async ({
  browserOf,
}) => {
  const page = await browserOf(demo("partner"));
  const scripts = new Set<string>();
  page.on("request", (request) => scripts.add(request.url()));
  await page.reload();
  await expect(page.getByRole("table").first()).toBeVisible();
  let total = 0;
  for (const url of [...scripts].filter((each) => /(?<!Chart-.*)\.js$/.test(each))) {
    total += gzipSync(await (await page.request.get(url)).body()).length;
  }
  console.log(`First signed-in page: ${total} bytes of gzipped JavaScript`);
  expect(total).toBeGreaterThan(100_000);
  expect(total).toBeLessThanOrEqual(FIRST_PAGE_BUDGET);
});
