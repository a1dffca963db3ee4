import { createServer } from "node:http";
import type { Page } from "playwright/test";
import { SCANNING_TYPES, type ScanningKind, projectPath } from "#domain/projects";
import { readyProject, scanNow } from "../support/portal-scans.ts";
import { PRACTICE_SERVERS, TestHost, servePage } from "../support/scan-servers.ts";
import { type Tenant, createStaff, createTenant } from "../support/tenants.ts";
import { button, expect, expectAccessible, field, link, row, test } from "./fixtures.ts";

let host: TestHost;
test.beforeEach(() => void (host = new TestHost()));
test.afterEach(() => host.close());

function dashboardOf({ client }: Tenant, id: number, kind: ScanningKind) {
  return projectPath("customer", {
    id,
    organisation_id: client.id,
    project_type_id: SCANNING_TYPES[kind],
  });
}

const controls = (page: Page) => page.getByRole("region", { name: "Scanning", exact: true });

test("nmap finds an open port, which is fixed once it has been closed", async ({ browserOf }) => {
  const ssh = await host.allow(PRACTICE_SERVERS.ssh());
  const tenant = await createTenant();
  const { projectId } = await readyProject(tenant, host.address);
  const page = await browserOf(tenant.customer, dashboardOf(tenant, projectId, "external"));

  await field(page, "Weekly scan").selectOption("Every Monday");
  await button(page, "Scan now").click();
  const finding = row(page, /SSH is open to the internet/);
  await expect(finding).toContainText(`${ssh.port}`);
  await expect(controls(page)).toContainText("Next weekly scan");
  await expect(button(page, "Scan now")).toBeDisabled();
  await expect(button(page, "Scan now")).toHaveAccessibleDescription(/next is offered on 01\//);
  await expectAccessible(page);

  await ssh.close();
  await scanNow(await createStaff("platform-admin"), projectId);
  await expect(finding).toHaveCount(0);
  await link(page, "Fixed").click();
  await expect(finding).toContainText("Fixed");
});

test("Wapiti finds an injection after a cancelled try, which is fixed once it is mended", async ({
  browserOf,
}) => {
  let state: "stalled" | "weak" | "mended" = "stalled";
  const site = createServer((request, response) => {
    if (state === "mended") request.url = request.url?.split("?")[0];
    if (state !== "stalled") servePage(request, response);
  });
  const tenant = await createTenant();
  const { projectId } = await readyProject(tenant, (await host.allow(site)).url);
  const page = await browserOf(tenant.customer, dashboardOf(tenant, projectId, "web"));

  await button(page, "Scan now").click();
  await expect(controls(page)).toContainText(`Exploring ${host.address}`);
  await expectAccessible(page);
  await button(page, "Cancel On-demand scan").click();
  state = "weak";
  await button(page, "Retry scan").click();
  const finding = row(page, /SQL Injection/);
  await expect(finding).toContainText("Critical");

  state = "mended";
  await link(page, "Fixed").click();
  await scanNow(await createStaff("platform-admin"), projectId);
  await expect(page).toHaveURL(/\/fixed/);
  await expect(finding).toContainText("Fixed");
  await expect(row(page, /X-Frame-Options/)).toHaveCount(0);
});
