import { addDays } from "date-fns/addDays";
import { expect, test } from "vitest";
import { reviewNow } from "#actions";
import { transact } from "#actions/common";
import { dayOf, plusDays } from "#domain/common";
import { type ControlResult, HISTORY_DAYS } from "#domain/readiness";
import { assessmentAt, today } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { reportFindings, scanningProject } from "../support/findings.ts";
import { mailTo } from "../support/mailbox.ts";
import { borrowedRuntime } from "../support/service.ts";
import { type Tenant, type TestUser, createTenant, withNewClient } from "../support/tenants.ts";
import { waitForJobs } from "../support/waiting.ts";

const HOST = "192.0.2.10";
const OVERDUE = {
  title: "A <b>flaw</b>",
  severity: "critical" as const,
  fixReleasedOn: plusDays(today(), -20),
};

async function readinessOf({ board }: Tenant) {
  type Found = { status: string; has_evidence: boolean; controls: ControlResult[] };
  const { readiness } = await board.api.graphql<{ readiness: Found[] }>(
    "{ readiness { status has_evidence controls } }",
  );
  return readiness[0];
}

async function newsOf(user: TestUser) {
  return (await mailTo(user.email)).filter(({ event }) => event === "readiness.worse");
}

function reviewOn({ client }: Tenant, now: Date): Promise<void> {
  return transact(borrowedRuntime(), { cause: "test", now }, (context) =>
    reviewNow(context, client.id),
  );
}

function daysOf({ client }: Tenant) {
  const query = "select day::text, status from readiness_day where organisation_id = $1 order by 1";
  return sql(query, [client.id]);
}

test("an organisation with no evidence is unknown, with no history and no news", async () => {
  const tenant = await createTenant();
  await reviewOn(tenant, new Date());
  expect(await readinessOf(tenant)).toMatchObject({ status: "unknown", has_evidence: false });
  expect(await daysOf(tenant)).toEqual([]);
  expect(await newsOf(tenant.customer)).toEqual([]);
});

test("a mark counts once it is sent, and not before", async () => {
  const assessment = await assessmentAt("claimed");
  const { tenant } = assessment;
  const access = async () => (await readinessOf(tenant))?.controls[3];
  await assessment.markAll({ "A7.1": "fail" });
  await reviewOn(tenant, new Date());
  expect(await access()).toMatchObject({ status: "pass", restsOn: ["answers"] });

  await assessment.send();
  await waitForJobs(assessment.id);
  expect(await access()).toMatchObject({
    status: "fail",
    reasons: [{ text: "The auditor failed the answer to A7.1." }],
  });
});

test("readiness follows scans and the calendar, and tells of each worsening once", async () => {
  const { tenant } = await assessmentAt("certified");
  const projectId = await scanningProject(tenant);
  const statusAfter = async (records: (typeof OVERDUE)[]) => {
    await reportFindings(projectId, records, { coverage: [HOST] });
    await waitForJobs(projectId);
    return (await readinessOf(tenant))?.status;
  };
  expect(await statusAfter([])).toBe("pass");
  expect(await newsOf(tenant.customer)).toEqual([]);

  expect(await statusAfter([OVERDUE])).toBe("fail");
  for (const user of [tenant.customer, tenant.board, tenant.partnerAdmin]) {
    const subject = `${tenant.client.name}: would now fail on security update management`;
    expect(await newsOf(user)).toMatchObject([{ subject }]);
  }

  const { client: other } = await withNewClient(tenant);
  const { portfolio_client: portfolio } = await tenant.partnerAdmin.api.graphql<{
    portfolio_client: unknown[];
  }>("{ portfolio_client(order_by: { readiness_rank: desc }) { id readiness } }");
  expect(portfolio).toEqual([
    { id: other.id, readiness: "unknown" },
    { id: tenant.client.id, readiness: "fail" },
  ]);

  // Flapping is recorded, but is no news.
  expect(await statusAfter([])).toBe("pass");
  expect(await statusAfter([OVERDUE])).toBe("fail");
  expect(await statusAfter([])).toBe("pass");
  expect(await newsOf(tenant.customer)).toHaveLength(1);
  const worse = "select from readiness_change where organisation_id = $1 and is_worse";
  expect(await sql(worse, [tenant.client.id])).toHaveLength(2);

  const stale = addDays(new Date(), 15);
  await Promise.all([reviewOn(tenant, stale), reviewOn(tenant, stale)]);
  expect(await daysOf(tenant)).toEqual([
    { day: today(), status: "pass" },
    { day: dayOf(stale), status: "unknown" },
  ]);
  expect(await newsOf(tenant.customer)).toHaveLength(2);

  await reviewOn(tenant, addDays(new Date(), HISTORY_DAYS));
  expect((await daysOf(tenant))[0]).toMatchObject({ day: dayOf(stale) });
});
