import { text } from "node:stream/consumers";
import { dayOf, plusDays } from "#domain/common";
import type { ScanRecord } from "#domain/findings";
import { reportFindings, scanningProject } from "../support/findings.ts";
import { createTenant } from "../support/tenants.ts";
import {
  button,
  confirm,
  expect,
  expectAccessible,
  field,
  heading,
  link,
  row,
  test,
} from "./fixtures.ts";

const MARKUP = "<img src=x onerror=alert(1)>";

const OUTDATED: Partial<ScanRecord> = {
  title: "Outdated web server",
  severity: "critical",
  fixReleasedOn: plusDays(dayOf(new Date()), -20),
  description: MARKUP,
  solution: "Upgrade the web server.",
  references: ["https://vendor.example/advisory", "javascript:alert(1)"],
};

const WEAK: Partial<ScanRecord>[] = Array.from({ length: 22 }, (_, index) => ({
  title: "Weak cipher",
  severity: "medium",
  host: `192.0.2.${100 + index}`,
  solution: "Turn off the weak ciphers.",
}));

test("a customer works through a list of findings", async ({ browserOf }) => {
  const tenant = await createTenant();
  const projectId = await scanningProject(tenant);
  const path = `/application/vulnerability/scanners/external/findings?id=${projectId}`;
  const page = await browserOf(tenant.customer, path);
  const count = (words: string) => page.getByText(words, { exact: true });

  await test.step("findings arrive, but hold still for a selection", async () => {
    await expect(heading(page, "Not scanned yet")).toBeVisible();
    await reportFindings(projectId, WEAK);
    await field(page, "Select every finding on this page").check();
    await reportFindings(projectId, [OUTDATED]);
    await expect(button(page, "Show 1 new finding")).toBeVisible();
    await expect(row(page, /Outdated/)).toHaveCount(0);
    await expectAccessible(page);
    await button(page, "Show 1 new finding").click();
    await expect(page.getByRole("row").nth(1)).toContainText("6 days overdue");
  });

  await test.step("the details show a scanner's text as text", async () => {
    await link(page, "Outdated web server").click();
    const panel = page.getByRole("dialog");
    await expect(panel.getByText(MARKUP)).toBeVisible();
    await expect(panel.getByRole("link", { name: /:/ })).toHaveText([/^https:/]);
    await button(page, "Mark as fixed").click();
    await expect(panel.getByText("Marked fixed, awaiting a scan")).toBeVisible();
    await expect(count("22 findings")).toBeVisible();
    await reportFindings(projectId, [OUTDATED]);
    await expect(panel.getByText("Reopened, as a scan saw it again")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Close").click();
  });

  await test.step("everything that one fix puts right is exported, and accepted", async () => {
    await page.getByText("By fix").click();
    await expect(row(page, /Weak cipher.*22 findings/)).toBeVisible();
    await button(page, "Weak cipher").click();
    await button(page, "Export").click();
    const download = page.waitForEvent("download");
    await page.getByRole("menuitem", { name: /CSV/ }).click();
    const csv = await text(await (await download).createReadStream());
    expect(csv.trim().split("\n")).toHaveLength(23);

    await field(page, "Select every finding on this page").check();
    await button(page, "Select all 22").click();
    await button(page, "Accept risk").click();
    await field(page, "Reason").fill("Only the old tills use them.");
    await confirm(page, "Accept 22 findings");
    await expect(heading(page, "Nothing matches")).toBeVisible();
    await button(page, "Remove filter: Same fix as: Weak cipher").click();
    await expect(count("1 finding")).toBeVisible();
    await page.goBack();
    await field(page, "Status").selectOption("Accepted");
    await expect(count("22 findings")).toBeVisible();
  });
});
