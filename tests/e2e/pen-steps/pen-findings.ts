import type { Page } from "playwright/test";
import { SCREENSHOT } from "../../support/pen-findings.ts";
import { FINDING } from "../../support/pen-test.ts";
import {
  button,
  confirm,
  expect,
  expectAccessible,
  field,
  fill,
  heading,
  link,
} from "../fixtures.ts";
import { openTab } from "./tabs.ts";

const METRICS = {
  "Attack vector": "Network",
  "Attack complexity": "Low",
  "Privileges required": "None",
  "User interaction": "None",
  Scope: "Unchanged",
  Confidentiality: "High",
  Integrity: "High",
  Availability: "High",
};

function chooseMetric(page: Page, name: string, value: string) {
  return page.getByRole("group", { name, exact: true }).getByRole("radio", { name: value }).check();
}

/** As a browser does when a screenshot is on the clipboard. */
async function pasteScreenshot(page: Page, label: string) {
  await field(page, label).focus();
  await field(page, label).evaluate(
    (box, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(
        new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }),
      );
      box.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    [...SCREENSHOT],
  );
  await expect(field(page, label)).toHaveValue(/!\[Screenshot \d\.png\]\(evidence:/);
}

/** The tester writes a critical finding with the title of `FINDING`, and sends it for review. */
export async function writeFinding(page: Page, reviewerName: string) {
  await openTab(page, "Drafts");
  await button(page, "New finding").click();
  await fill(page, {
    Title: FINDING.title,
    "Affected hosts or addresses": FINDING.affected_entities,
    Summary: FINDING.executive_description,
    Description: FINDING.description,
    Impact: FINDING.impact,
    Recommendation: FINDING.recommendation,
  });
  await pasteScreenshot(page, "Description");
  for (const [name, value] of Object.entries(METRICS)) await chooseMetric(page, name, value);
  await expect(page.getByRole("status", { name: "CVSS score" })).toHaveText("9.8Critical");
  await field(page, "Caption for Screenshot 1.png").fill("Every order, in one reply");
  await expectAccessible(page);

  await button(page, "Send for review").click();
  await field(page, "Reviewer").selectOption({ label: reviewerName });
  await confirm(page, "Send for review");
  await expect(page.getByText("In review", { exact: true })).toBeVisible();
}

/** The auditor or admin who was named reads it and publishes it, as F-01. */
export async function approveFinding(page: Page) {
  await openTab(page, "Drafts");
  await button(page, "1 awaiting my review").click();
  await expectAccessible(page);
  await link(page, FINDING.title).click();
  await expect(heading(page, FINDING.title)).toBeVisible();
  await expect(page.getByRole("img", { name: "Every order, in one reply" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Approve and publish").click();
  await confirm(page, "Approve and publish");
  await expect(link(page, "F-01, as last published")).toBeVisible();
}
