import type { Page, WebSocketRoute } from "playwright/test";
import { type Assessment, assessmentAt } from "../support/assessments.ts";
import { createUser, withSignIn } from "../support/tenants.ts";
import {
  CUSTOMER_PATH,
  button,
  expect,
  expectAccessible,
  heading,
  link,
  saveState,
  signIn,
  test,
} from "./fixtures.ts";

const ACCOUNTS = `${CUSTOMER_PATH}/user-access/A7.1`;
const box = (page: Page) => page.getByRole("textbox", { name: /A7\.1/ });
const stored = (assessment: Assessment, number = "A7.1") =>
  expect.poll(async () => (await assessment.answerRow(number)).answer, { timeout: 15_000 });

test("follow-ups appear under their answer, and errors lead to their fields", async ({
  browserOf,
}) => {
  const assessment = await assessmentAt("started");
  const page = await browserOf(assessment.tenant.customer, `${CUSTOMER_PATH}/organisation/A1.6`);
  await button(page, "Save and continue").click();
  await expect(page.getByRole("alert")).toBeFocused();
  await expect(page).toHaveTitle(/^Error: A1\.6/);
  await link(page, "A1.6: Please select an option").click();
  await page.keyboard.press("Space");

  await expect(heading(page, /A1\.6\.1/)).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  const cells = page.getByRole("group", { name: /A1\.6\.1/ }).getByRole("textbox");
  await cells.first().fill("Sister Co");
  await button(page, "Save and continue").click();
  await expect(link(page, "A1.6.1, row 1: This field is required")).toHaveCount(2);
  await expectAccessible(page);
  await stored(assessment, "A1.6.1").toEqual({ rows: [{ name: "Sister Co" }] });

  await page.getByRole("radio", { name: "No", exact: true }).check();
  await expect(heading(page, /A1\.6\.1/)).toHaveCount(0);
  await button(page, "Save and continue").click();
  await expect(page).toHaveURL(/organisation\/A1\.7\?/);
  await link(page, "Previous").click();
  await expect(page.getByRole("radio", { name: "No", exact: true })).toBeChecked();
});

test("colleagues see each other's answers, and a clash is shown", async ({ browserOf }) => {
  const assessment = await assessmentAt("started");
  const { customer, client } = assessment.tenant;
  const first = await browserOf(customer, ACCOUNTS);
  const second = await browserOf(await createUser("customer", client.id), ACCOUNTS);
  await box(first).fill("A first draft");
  await expect(box(second)).toHaveValue("A first draft");

  await second.route("**/v1/graphql", (route) => route.abort());
  await box(second).fill("The second person's words");
  await box(first).fill("The first person's words");
  await stored(assessment).toEqual({ text: "The first person's words" });
  await second.unroute("**/v1/graphql");

  const clash = second.getByRole("alert").filter({ hasText: `${customer.name} changed this` });
  await expect(clash).toContainText("The first person's words");
  await expect(box(second)).toHaveValue("The second person's words");
  await stored(assessment).toEqual({ text: "The first person's words" });
  await expectAccessible(second);
  await button(second, "Keep mine").click();
  await expect(box(first)).toHaveValue("The second person's words");
});

test("typing survives a dropped connection, and a reload during it", async ({ browserOf }) => {
  const assessment = await assessmentAt("started");
  const page = await browserOf(assessment.tenant.customer, ACCOUNTS);
  await expect(box(page)).toBeVisible();
  await page.context().setOffline(true);
  await box(page).fill("Typed in a tunnel");
  await expect(saveState(page)).toHaveText("Not saved.Try again");
  await page.context().setOffline(false);
  await expect(saveState(page)).toHaveText(/Saved \d/);
  await stored(assessment).toEqual({ text: "Typed in a tunnel" });

  await page.route("**/v1/graphql", (route) => route.abort());
  await box(page).fill("Typed before a reload");
  await expect(saveState(page)).toContainText("Not saved");
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto("/404");
  await page.unroute("**/v1/graphql");
  await page.goto(ACCOUNTS);
  await expect(box(page)).toHaveValue("Typed before a reload");
  await stored(assessment).toEqual({ text: "Typed before a reload" });
});

test("typing survives an expired token, and a sign-in that has ended", async ({ browserOf }) => {
  const assessment = await assessmentAt("started");
  const user = await withSignIn(assessment.tenant.customer);
  const page = await browserOf(user, ACCOUNTS);
  await expect(box(page)).toBeVisible();
  const spoilNextToken = () =>
    page.route(
      "**/v1/graphql",
      (route) => {
        const headers = { ...route.request().headers(), authorization: "Bearer expired" };
        return route.continue({ headers });
      },
      { times: 1 },
    );

  await spoilNextToken();
  const renewal = page.waitForRequest("**/openid-connect/token");
  await box(page).fill("Typed with an old token");
  await renewal;
  await stored(assessment).toEqual({ text: "Typed with an old token" });

  await spoilNextToken();
  await page.route("**/openid-connect/token", (route) => route.fulfill({ status: 400 }));
  page.on("dialog", (dialog) => dialog.accept());
  await box(page).fill("Typed as the sign-in ended");
  await expect(button(page, "Sign in to the product")).toBeVisible();
  await page.unrouteAll();
  await signIn(page, user);
  await expect(box(page)).toHaveValue("Typed as the sign-in ended");
  await stored(assessment).toEqual({ text: "Typed as the sign-in ended" });
});

test("a closed socket is replaced without disturbing the page", async ({ browserOf }) => {
  const assessment = await assessmentAt("started");
  const page = await browserOf(assessment.tenant.customer);
  const sockets: WebSocketRoute[] = [];
  await page.routeWebSocket("**/v1/graphql", (socket) => {
    socket.connectToServer();
    sockets.push(socket);
  });
  await page.goto(ACCOUNTS);
  await box(page).focus();
  await sockets[0]?.close({ code: 1000 });
  await assessment.answer({ "A7.1": { text: "From elsewhere" } });
  await expect(box(page)).toHaveValue("From elsewhere");
  await expect(box(page)).toBeFocused();
  expect(sockets).toHaveLength(2);
});

test("evidence is attached, refused with a reason, and removed", async ({ browserOf }) => {
  const { tenant } = await assessmentAt("started");
  const page = await browserOf(tenant.customer, ACCOUNTS);
  const file = (name: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from("Policy") });
  await page.locator("input[type=file]").setInputFiles(["fake.pdf", "Łódź.txt", "a.exe"].map(file));
  await expect(page.getByRole("alert")).toContainText("fake.pdf: The file's content is not PDF");
  await expect(page.getByRole("alert")).toContainText("a.exe: That type of file is not accepted");
  const downloading = page.waitForEvent("download");
  await button(page, "Łódź.txt").click();
  expect((await downloading).suggestedFilename()).toBe("Łódź.txt");
  await expectAccessible(page);
  await button(page, "Remove Łódź.txt").click();
  await expect(button(page, "Łódź.txt")).toHaveCount(0);
});

test("a board member signs, and a changed answer cancels the signature", async ({ browserOf }) => {
  const assessment = await assessmentAt("answered");
  const { board } = assessment.tenant;
  const page = await browserOf(board, `${CUSTOMER_PATH}/declaration`);
  await button(page, "Sign the declaration").click();
  await link(page, "Tick the box to confirm the declaration").click();
  await page.keyboard.press("Space");
  await expectAccessible(page);
  await button(page, "Sign the declaration").click();
  await expect(page.getByText(`Signed by ${board.name}`)).toBeVisible();

  await assessment.answer({ "A7.1": { text: "Changed afterwards" } });
  await expect(page.getByText("It needs signing again")).toBeVisible();
  await expect(button(page, "Sign the declaration")).toBeVisible();
});
