import type { Page } from "playwright/test";
import { SCANNING_PATH } from "#domain/projects";
import { sendReport } from "../support/collector.ts";
import { scanningProject } from "../support/findings.ts";
import { ACTIVATION_ID, connectionTo, reachableQualys } from "../support/qualys/connection.ts";
import { errorReply } from "../support/qualys/replies.ts";
import { createStaff, createTenant } from "../support/tenants.ts";
import {
  button,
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

const inDialog = (page: Page, label: string) =>
  page.getByRole("dialog").getByLabel(label, { exact: true });

test("a customer lists a device, gets a code, and sees its report arrive", async ({
  browserOf,
}) => {
  const tenant = await createTenant();
  const projectId = await scanningProject(tenant, "internal");
  const page = await browserOf(
    tenant.customer,
    `${SCANNING_PATH}/internal/install?id=${projectId}`,
  );
  await button(page, "Create code").click();
  const code = await page.getByText(/^gatehouse_device_/).innerText();
  await expectAccessible(page);
  await field(page, "Operating system").selectOption("ChromeOS");
  await expect(page.getByText("The collector cannot run on ChromeOS")).toBeVisible();
  await expect(page.getByText(code)).toHaveCount(0);

  await link(page, "Devices").click();
  await button(page, "Add device").click();
  await fill(page, { Name: "Front desk", "System name (optional)": "desk-1" });
  await inDialog(page, "Type").selectOption("Desktop");
  await expectAccessible(page);
  await confirm(page, "Add device");
  await expect(row(page, /Front desk/)).toContainText("Never reported");

  await sendReport(code, { os: "Windows 11 Pro", firewall: "off", encryption: "on" });
  await expect(row(page, /Front desk/)).toContainText("Reporting");
  await expect(link(page, "Reporting: 1 device")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Front desk").click();
  await expect(heading(page, "Collector’s report")).toBeVisible();
  await expectAccessible(page);
  await link(page, "See its findings").click();
  await expect(row(page, /The software firewall is off/)).toBeVisible();

  await page.goBack();
  await button(page, "Remove").click();
  await confirm(page, "Remove device");
  await expect(heading(page, "No devices yet")).toBeVisible();
});

test("an admin connects Qualys, sees a sync fail, and syncs again", async ({ browserOf }) => {
  const { qualys, stop } = await reachableQualys();
  try {
    qualys.hosts = [{ id: 1, name: "till-1", tag: "Ours", detections: { 1001: "Active" } }];
    qualys.upcoming.hosts = [errorReply(200, 2001, "Expired")];
    const projectId = await scanningProject(await createTenant(), "internal");
    const page = await browserOf(await createStaff("platform-admin"), "/admin/qualys");
    const connection = connectionTo(qualys.url);
    await button(page, "Add connection").click();
    await fill(page, {
      Name: connection.name,
      "API server": connection.url,
      Username: connection.username,
      Password: connection.password,
      "Customer id (optional)": connection.customerId,
      "Agents’ server (optional)": connection.agentServerUrl,
    });
    await expectAccessible(page);
    await confirm(page, "Add connection");
    await expect(row(page, connection.name)).toBeVisible();
    await expectAccessible(page);

    await page.goto(`/scanning/${projectId}/install?system=linux`);
    await button(page, "Link to Qualys").click();
    await field(page, "Connection").selectOption(connection.name);
    await fill(page, {
      "Tag’s name, or asset group’s id": "Ours",
      "Activation key (optional)": ACTIVATION_ID,
    });
    await expectAccessible(page);
    await confirm(page, "Link and sync");
    await expect(page.getByText("The Qualys account has expired")).toBeVisible();
    await button(page, "Show the commands").click();
    await expect(page.getByText(`ActivationId=${ACTIVATION_ID}`)).toBeVisible();
    await expectAccessible(page);

    await button(page, "Sync now").click();
    await expect(page.getByText("Last synced")).toBeVisible();
    await link(page, "Findings").click();
    await expect(row(page, /Flaw 1001/)).toContainText("till-1");
  } finally {
    await stop();
  }
});
