import { assessmentAt } from "../support/assessments.ts";
import { button, confirm, expect, expectAccessible, saveState, test } from "./fixtures.ts";

test("an auditor takes a flag's suggestion, and accepts the clean answers", async ({
  browserOf,
}) => {
  const { id, auditor } = await assessmentAt("claimed", {
    answers: { "A8.2": { choices: ["no"] } },
  });
  const page = await browserOf(auditor, `/cyba-assess/${id}/marking`);
  await page.getByRole("switch", { name: "Only flagged answers" }).click();
  await expect(page.getByRole("article")).toHaveCount(1);
  await button(page, "Use suggestion").click();
  await expect(page.getByLabel("Note to the customer on A8.2")).not.toBeEmpty();
  await page.keyboard.press("Escape");

  await page.keyboard.press("a");
  const listed = page.getByRole("dialog").getByRole("listitem");
  await expect(listed.filter({ hasText: "A6.4" })).not.toHaveCount(0);
  await expect(listed.filter({ hasText: "A8.2" })).toHaveCount(0);
  await expectAccessible(page);
  const count = await listed.count();
  await confirm(page, `Accept ${count} clean answers`);
  await expect(page.getByText(new RegExp(`^${count + 1} of \\d+ marked`))).toBeVisible();

  await page.keyboard.press("u");
  await expect(button(page, "Accept 1 clean answer")).toBeVisible();
  await expect(saveState(page)).toHaveText(/Saved \d/);
  await expectAccessible(page);
});
