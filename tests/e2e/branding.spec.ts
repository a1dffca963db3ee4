import { assessmentAt } from "../support/assessments.ts";
import { png } from "../support/images.ts";
import { createTenant } from "../support/tenants.ts";
import { button, expect, expectAccessible, heading, link, test } from "./fixtures.ts";

const YELLOW = "rgb(255, 212, 0)";
const DEFAULT_PURPLE = "rgb(132, 0, 255)";

test("a partner brands the portal, and even a pale colour stays readable", async ({
  browserOf,
}) => {
  const tenant = await createTenant();
  const page = await browserOf(tenant.partnerAdmin, "/settings/branding");
  const save = button(page, "Save colours");
  await page.getByLabel("Primary colour").fill("ff d4-00!");
  await expect(page.getByLabel("Primary colour")).toHaveValue("#FFD400");
  await expect(
    page.getByRole("figure").locator("span", { hasText: "Main button" }).first(),
  ).toHaveCSS("background-color", YELLOW);
  await expect(save).toHaveCSS("background-color", DEFAULT_PURPLE);
  await expect(page.getByRole("status", { name: "Contrast" })).toContainText("1.4 to 1");
  await button(page, "Use black text").click();
  await expect(page.getByText("Button text will be hard to read")).toHaveCount(0);

  await page.getByLabel("Accent colour").fill("22");
  await save.click();
  await expect(link(page, /^Accent colour: Enter a colour/)).toBeVisible();
  await page.getByLabel("Accent colour").fill("223");
  await save.click();
  await expect(save).toHaveCSS("background-color", YELLOW);
  await expect(page).toHaveTitle(`Branding · Settings · ${tenant.partner.name}`);

  const choose = (buffer: Buffer) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await choose(Buffer.from("Not an image"));
  await expect(page.getByText("a.png: A logo must be a PNG or JPEG image.")).toBeVisible();
  await choose(png(240, 60));
  await expect(page.getByRole("navigation").getByAltText(tenant.partner.name)).toBeVisible();
  await expectAccessible(page);

  await page.addInitScript(() => {
    const seen = new Set<string>();
    Object.assign(window, { seen });
    const look = () => {
      const drawn = document.querySelector("#root img");
      if (drawn) seen.add(getComputedStyle(drawn).getPropertyValue("--brand-fill"));
      requestAnimationFrame(look);
    };
    look();
  });
  await page.reload();
  await expect(save).toBeVisible();
  expect(await page.evaluate("[...seen]")).toEqual(["#FFD400"]);

  const token = await (await assessmentAt("answered", { tenant })).requestSignature();
  const director = await browserOf(undefined, `/declaration/${token}`);
  await expect(heading(director, /declaration for/)).toBeVisible();
  await expect(director.getByAltText(tenant.partner.name)).toBeVisible();
  await expect(director.locator("button[type=submit]")).toHaveCSS("background-color", YELLOW);

  await button(page, "Reset to default").click();
  await button(page, "Reset branding").click();
  await expect(save).toHaveCSS("background-color", DEFAULT_PURPLE);
  await expect(button(page, "Upload logo")).toBeVisible();
});
