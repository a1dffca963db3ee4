import { subDays } from "date-fns/subDays";
import { sql as inTransaction } from "kysely";
import { beforeAll, expect, test } from "vitest";
import { transact } from "#actions/common";
import { loadEvidence, requestReview, reviewEvidence } from "#actions/evidence";
import { dayOf, plusDays } from "#domain/common";
import { type Evidence, NO_EVIDENCE, comingFixes, overdueFixes, totalOf } from "#domain/evidence";
import { flagsOf, preMark } from "#domain/pre-marking";
import { sql } from "../support/database.ts";
import { answersWith } from "../support/evidence.ts";
import { reportFindings, scanningProject } from "../support/findings.ts";
import { draftOf } from "../support/pen-findings.ts";
import { penTestAt } from "../support/pen-test.ts";
import { LAPTOP, plusAt } from "../support/plus.ts";
import { borrowedRuntime } from "../support/service.ts";
import { type Tenant, createStaff, createTenant, withNewClient } from "../support/tenants.ts";
import { waitForJobs } from "../support/waiting.ts";

const today = dayOf(new Date());
const daysAgo = (days: number) => plusDays(today, -days);

let tenant: Tenant;
beforeAll(async () => {
  tenant = await createTenant();
});

function evidenceOf({ client }: Tenant): Promise<Evidence> {
  return transact(borrowedRuntime(), { cause: "test" }, (context) =>
    loadEvidence(context, client.id),
  );
}

test("worked examples 17 to 19: which findings are overdue, and whose they are", async () => {
  const projectId = await scanningProject(tenant, "internal");
  const old = { fixReleasedOn: daysAgo(30) };
  const examples = [
    { title: "Day 14", severity: "medium", cvss3Score: 7, fixReleasedOn: daysAgo(14) },
    { title: "Day 15", severity: "medium", cvss3Score: 7, fixReleasedOn: daysAgo(15) },
    { title: "Medium", severity: "medium", cvss3Score: 6.9, ...old },
    { title: "Vendor says high", severity: "high", cvss3Score: 6.5, ...old },
    { title: "Unrated", severity: "informational", ...old },
    { title: "No fix", severity: "critical", cvss3Score: 9.8, lacksFix: true },
    { title: "Firefox, accepted", severity: "critical", cvss3Score: 9.8, ...old },
    { title: "Firefox, fixed", severity: "critical", ...old },
  ] as const;
  await reportFindings(projectId, [...examples]);
  await sql(
    `update finding set accepted_reason = 'Too busy', accepted_until = current_date + 30,
       status = (case when title like '%fixed' then 'Remediated' else 'Mitigated' end)::finding_status
     where project_id = $1 and title like 'Firefox%'`,
    [projectId],
  );

  const evidence = await evidenceOf(tenant);
  const overdue = overdueFixes(evidence, today);
  expect(totalOf(overdue)).toBe(4);
  expect(overdue.flatMap(({ examples }) => examples).sort()).toEqual(
    ["Day 15", "Firefox, accepted", "Unrated", "Vendor says high"].map(
      (title) => `${title} on 192.0.2.10`,
    ),
  );
  expect(comingFixes(evidence, today)).toMatchObject([{ count: 1, dueOn: today }]);
  expect(flagsOf(preMark(answersWith(), evidence, today))).toMatchObject([
    { ruleId: "overdue-application-fixes", suggestedMark: "fail" },
    { ruleId: "overdue-other-fixes" },
  ]);

  const neighbour = await withNewClient(tenant);
  await scanningProject(neighbour, "internal");
  expect({ ...(await evidenceOf(neighbour)), supportTable: [] }).toEqual(NO_EVIDENCE);
});

test("an external scan shows services and passwords, and a failed or empty one shows nothing", async () => {
  const own = await withNewClient(tenant);
  const projectId = await scanningProject(own);
  const records = [
    { title: "Open port 3389/tcp", port: 3389, severity: "informational" as const },
    { title: "Grafana Default Login", port: 3000 },
  ];
  await reportFindings(projectId, records, { at: subDays(new Date(), 3) });
  await reportFindings(projectId, []);
  await sql(
    `insert into project_scans
       (project_id, organisation_id, origin, name, source, state, failure, finished_at, scanned_at, metadata)
     values ($1, $2, 'import', 'Broken', 'nessus', 'failed', 'Cut short', now(), now(), '{"records": 5}')`,
    [projectId, own.client.id],
  );
  expect(await evidenceOf(own)).toMatchObject({
    scans: [{ kind: "external", on: dayOf(subDays(new Date(), 3)) }],
    openServices: [{ service: "other" }, { service: "remote-administration", count: 1 }],
    defaultPasswords: [{ count: 1 }],
    fixes: [],
  });
});

test("a Plus project gives devices, reports and results, less what its auditor has ruled out", async () => {
  const own = await withNewClient(tenant);
  const devices = [LAPTOP, { ...LAPTOP, name: undefined, quantity: 11 }];
  const plus = await plusAt("review-sample-set", { tenant: own, devices, isSampled: true });
  const ids = [plus.id, own.client.id];
  const titles = ["Disputed", "No fix yet", "Dated by the auditor"];
  await reportFindings(
    plus.id,
    titles.map((title) => ({ title, isSignedIn: true })),
  );
  await sql(
    `with dispute as (
       insert into cep_project_device_vul_status (project_id, organisation_id, qualys_scan_result_id,
         status, reason, decision_reason, user_id, raised_by_name, created_at)
       select $1, $2, id, 'upheld', 'Wrong', 'Agreed', $3, 'Sam', now()
       from finding where project_id = $1 and title = 'Disputed'
     )
     insert into cep_fix_date
       (project_id, organisation_id, vulnerability_id, released_on, reason, decided_by_name, decided_at)
     select $1, $2, id, case when title like 'Dated%' then $4::date end, 'Looked', 'Al', now()
     from vulnerability where project_id = $1 and title <> 'Disputed'`,
    [...ids, own.customer.id, daysAgo(20)],
  );
  await sql(
    `insert into internal_scan_device
       (project_id, organisation_id, name, os, device_type, covered, collected_at, checks)
     select $1, $2, name, 'macOS 13', 'Desktop', covered, now() - age * interval '1 day',
       '{"firewall": "off", "malware": "unknown", "updates": "current"}'
     from (values ('MAC-1', true, 0), ('QUIET', true, 9), ('LEFT-OUT', false, 0)) given (name, covered, age)`,
    ids,
  );
  await sql(
    `update cep_result set outcome = 'fail', decided_at = now(), decided_by_name = 'Al'
     where project_id = $1 and check_key = 'account-separation'`,
    [plus.id],
  );

  const evidence = await evidenceOf(own);
  expect(evidence.fixes).toMatchObject([{ count: 1, dueOn: daysAgo(6), vendorFixes: 1 }]);
  expect(evidence.devices.filter(({ kind }) => kind === "inventory")).toMatchObject([
    { name: LAPTOP.build_name, count: 12, on: today },
  ]);
  expect(evidence.devices.filter(({ kind }) => kind === "collector")).toMatchObject([
    { name: "macOS 13", examples: ["QUIET"] },
    { name: "macOS 13", examples: ["MAC-1"], support: { status: "unsupported" } },
  ]);
  expect(evidence.collectors).toMatchObject([
    { reporting: 1, silent: 1, firewall: { bad: 1, examples: ["MAC-1"] }, malware: { unknown: 1 } },
  ]);
  expect(evidence.plusTests.filter(({ failed }) => failed > 0)).toMatchObject([
    { check: "account-separation", failed: 1, on: today },
  ]);
  await waitForJobs(plus.id);
});

test("a penetration test's finding counts only once it is published", async () => {
  const own = await withNewClient(tenant);
  const pen = await penTestAt("testing", { tenant: own });
  const draft = await draftOf(pen, { title: "Default credentials on the router" });
  expect((await evidenceOf(own)).defaultPasswords).toEqual([]);
  await draft.publish(await createStaff("auditor"));
  expect((await evidenceOf(own)).defaultPasswords).toMatchObject([{ kind: "pen-test", count: 1 }]);
});

test("a transaction's changes queue one job, and a job with no change to take does nothing", async () => {
  const own = await withNewClient(tenant);
  const organisationId = own.client.id;
  const projectId = await scanningProject(own, "internal");
  await waitForJobs(projectId);
  let reviews = 0;
  const job = reviewEvidence([async () => void (reviews += 1)]);

  await transact(borrowedRuntime(), { cause: "test" }, async (context) => {
    const owner = { project_id: projectId, organisation_id: organisationId };
    for (const name of ["PC-1", "PC-2"]) {
      await context.tx
        .insertInto("internal_scan_device")
        .values({ ...owner, name, device_type: "Desktop" })
        .execute();
    }
    const { rows } = await inTransaction`
      select from graphile_worker._private_jobs job
      join graphile_worker._private_tasks task on task.id = task_id
      where identifier = ${job.name} and payload ->> 'organisationId' = ${organisationId}
    `.execute(context.tx);
    expect(rows).toHaveLength(1);

    await job.run(context, { organisationId });
    await job.run(context, { organisationId });
    expect(reviews).toBe(1);
    await requestReview(context, organisationId);
    await job.run(context, { organisationId });
    expect(reviews).toBe(2);
  });
});
