import { plusDays } from "#domain/common";
import { SELF_ASSESSMENT_PATH } from "#domain/projects";
import { READINESS_PATH } from "#domain/readiness";
import { assessmentAt, today } from "../support/assessments.ts";
import { postScanReport, reportFindings, scanningProject } from "../support/findings.ts";
import { type NessusItem, nessusReport } from "../support/nessus.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";

const HOST = "192.0.2.7";
const LISTENING: NessusItem = { plugin: 1, severity: 0 };
const RELEASED = plusDays(today(), -20).replaceAll("-", "/");
const OVERDUE: NessusItem = {
  plugin: 2,
  severity: 4,
  more: `<patch_publication_date>${RELEASED}</patch_publication_date>`,
};

test("an overdue finding fails readiness and flags the answer, until a clean rescan", async ({
  browserOf,
}) => {
  const { tenant, id } = await assessmentAt("certified");
  const projectId = await scanningProject(tenant);
  const minutesAgo = (minutes: number) => new Date(Date.now() - minutes * 60_000);
  await reportFindings(projectId, [], { coverage: [HOST], at: minutesAgo(3) });
  const importReport = async (items: NessusItem[], at: Date) => {
    const report = nessusReport(at, { [HOST]: items });
    expect((await postScanReport(tenant.customer.api, projectId, report)).ok).toBe(true);
  };

  const [page, answers] = await Promise.all([
    browserOf(tenant.board, READINESS_PATH),
    browserOf(tenant.customer, `${SELF_ASSESSMENT_PATH}/security-updates/A6.4?id=${id}`),
  ]);
  const verdict = page.getByRole("region", { name: "Today" }).getByRole("status");
  const updates = page.getByRole("region", { name: "Security update management" });
  const flag = answers.getByLabel("Flags on A6.4", { exact: true });
  await expect(verdict).toContainText("Yes");
  await expect(answers.getByRole("heading", { level: 1 })).toContainText("14 days");
  await expect(flag).toHaveCount(0);

  await importReport([LISTENING, OVERDUE], minutesAgo(2));
  await expect(verdict).toHaveText("No. The evidence shows a fail on security update management.");
  await expect(updates).toContainText(`Weakness 2 in the web server on ${HOST}`);
  await expect(flag).toContainText(HOST);
  await page.getByText("Show as a table").click();
  await expectAccessible(page);

  await importReport([LISTENING], minutesAgo(1));
  await expect(verdict).toContainText("Yes");
  await expect(flag).toHaveCount(0);
});
