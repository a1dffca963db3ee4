import { expect, test } from "vitest";
import { plusDays } from "#domain/common";
import { FINISHED_STAGES, PROJECT_TYPES } from "#domain/projects";
import { REASON, assessmentAt, today } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { addCertificate, addSubscription } from "../support/expiries.ts";
import { makeIncident } from "../support/mdr-incidents.ts";
import { makeSource } from "../support/mdr.ts";
import { lapse } from "../support/subscriptions.ts";
import { seen, submittedQuote } from "../support/quotes.ts";
import { scoreAll } from "../support/security-review.ts";
import { answersAt, securityAt } from "../support/security.ts";
import { type Tenant, type TestUser } from "../support/tenants.ts";
import { createStaff, createTenant, withNewClient } from "../support/tenants.ts";
import { waitForJobs } from "../support/waiting.ts";

const scheduler = await createStaff("platform-resource-manager");
const ITEM = "summary waits_on urgency due_on";
const inDays = (days: number) => plusDays(today(), days);

function rowsOf(user: TestUser, view: string, { client }: Tenant, fields = ITEM) {
  return user.api.rows(view, { organisation_id: { _eq: client.id } }, fields);
}

const itemsOf = (tenant: Tenant, user = tenant.customer) => rowsOf(user, "attention_item", tenant);

test("a self-assessment always has one next step, which names whose move it is", async () => {
  const assessment = await assessmentAt("started");
  const { tenant, auditor } = assessment;
  const expectStep = async (summary: unknown, waits_on: string, more = {}) => {
    await waitForJobs(assessment.id);
    expect(await itemsOf(tenant)).toMatchObject([{ summary, waits_on, ...more }]);
  };
  const load = async () =>
    (
      await scheduler.api.rows("auditor_load", { id: { _eq: auditor.id } }, "marking with_customer")
    )[0];

  const onTrack = { urgency: 4, due_on: inDays(180) };
  await expectStep(expect.stringMatching(/^Answer \d+ more questions$/), "team", onTrack);
  await assessment.answerAll();
  await expectStep("Have the declaration signed", "board");
  await assessment.sign();
  await expectStep("Send the answers for marking", "team");
  for (const user of [auditor, scheduler, tenant.sales]) {
    expect(await itemsOf(tenant, user)).toEqual([]);
  }

  await assessment.submit();
  await expectStep("Waiting for an auditor", "auditor");
  for (const user of [auditor, scheduler]) expect(await itemsOf(tenant, user)).toHaveLength(1);
  expect(await rowsOf(auditor, "countdown", tenant, "id")).toEqual([]);
  await assessment.claim();
  await expectStep("Finish the marking", "auditor");
  expect(await rowsOf(auditor, "countdown", tenant, "expires_on")).toEqual([
    { expires_on: inDays(181) },
  ]);
  expect(await load()).toEqual({ marking: 1, with_customer: 0 });

  await assessment.markAndSend({ "A7.1": "further_information_required" });
  await expectStep("Answer the questions that came back", "team", { urgency: 2 });
  expect(await load()).toEqual({ marking: 0, with_customer: 1 });
  await assessment.signAndSubmit();
  await assessment.markAndSend();
  await expectStep("Record the official certificate", "auditor");
  expect(await rowsOf(tenant.board, "countdown", tenant, "subject project_id")).toEqual([
    { subject: "Cyber Essentials certificate", project_id: assessment.id },
  ]);

  await assessment.act(auditor, "revokeCertificate", { reason: "Out of scope" });
  await expectStep("Start again after a revocation", "partner", { urgency: 3 });
  expect(await itemsOf(tenant, tenant.sales)).toEqual([]);
  await assessmentAt("started", { tenant });
  expect(await itemsOf(tenant)).toMatchObject([onTrack]);
});

test.each([
  [61, undefined],
  [60, 4],
  [30, 2],
  [0, 1],
  [-90, 1],
  [-91, undefined],
])("a certificate from elsewhere that expires in %i days has urgency %s", async (days, urgency) => {
  const tenant = await createTenant();
  await addCertificate(tenant.client.id, days);
  const item = { summary: "Start the renewal", waits_on: "partner", due_on: inDays(days - 1) };
  expect(await itemsOf(tenant)).toEqual(urgency ? [{ ...item, urgency }] : []);
  expect(await rowsOf(tenant.customer, "countdown", tenant, "expires_on")).toEqual(
    days > 0 ? [{ expires_on: inDays(days) }] : [],
  );
});

test("a renewal follows the project that makes it, and ends with a newer certificate", async () => {
  const tenant = await createTenant();
  const renewals = () =>
    tenant.customer.api.rows(
      "attention_item",
      { summary: { _like: "%renewal" } },
      "summary project_id",
    );
  await addCertificate(tenant.client.id, 10);
  const { id } = await assessmentAt("started", { tenant });
  expect(await renewals()).toEqual([{ summary: "Finish the renewal", project_id: id }]);
  await addCertificate(tenant.client.id, 360);
  expect(await renewals()).toEqual([]);
});

test("sales sees subscriptions that are ending, and no security results", async () => {
  const tenant = await createTenant();
  const { sales, client } = tenant;
  await addCertificate(client.id, 5);
  await addSubscription(client.id, 12);
  expect(await itemsOf(tenant, sales)).toEqual([
    { summary: "Renew the subscription", waits_on: "sales", urgency: 2, due_on: inDays(12) },
  ]);
  for (const view of ["countdown", "portfolio_client", "auditor_load"]) {
    await expect(sales.api.rows(view, {})).rejects.toMatchObject({ code: "validation-failed" });
  }
  await addSubscription(client.id, 377);
  expect(await itemsOf(tenant, sales)).toEqual([]);
});

test("a quote is the to-do of whoever must act on it next, and of nobody else", async () => {
  const tenant = await createTenant();
  const admin = await createStaff("platform-admin");
  const ours = { organisation_id: { _in: [tenant.client.id, tenant.partner.id] } };
  const tasks = () =>
    Promise.all(
      [tenant.sales, admin, tenant.customer].map(async ({ api }) =>
        (await api.rows("sales_task", ours, "summary")).map(({ summary }) => summary),
      ),
    );
  const submitted = await submittedQuote(tenant);
  expect(await tasks()).toEqual([[], ["Approve or return a quote"], []]);
  const approved = seen(await admin.api.act("approveQuote", { ...submitted }));
  expect(await tasks()).toEqual([["Send an approved quote"], [], []]);
  await tenant.sales.api.act("sendQuote", { ...approved });
  expect(await tasks()).toEqual([[], [], ["Answer a quote"]]);
});

test("an incident that waits, and a silent source that is paid for, are the team's to do", async () => {
  const tenant = await createTenant();
  const { client } = tenant;
  const { incidentId } = await makeIncident(client.id);
  await makeSource(client.id);
  const summaries = async () => (await itemsOf(tenant)).map(({ summary }) => summary).sort();
  expect(await summaries()).toEqual([]);

  await sql("update mdr_incident set status = 'waiting' where id = $1", [incidentId]);
  await sql(
    `update mdr_source set last_heard_at = null, listening_since = now() - interval '2 days'
     where organisation_id = $1`,
    [client.id],
  );
  expect(await summaries()).toEqual([
    "Check a source that sends no alerts",
    "Reply about an incident",
  ]);
  await lapse(client.id);
  expect(await summaries()).toEqual(["Reply about an incident"]);
});

test("a security assessment has one next step until it is scored, and then its roadmap", async () => {
  const it = await securityAt("premium", "started");
  const { tenant, auditor } = it;
  const expectStep = async (summary: string, waits_on: string) => {
    await waitForJobs(it.id);
    expect(await itemsOf(tenant)).toMatchObject([{ summary, waits_on }]);
  };
  const load = () =>
    scheduler.api.rows("auditor_load", { id: { _eq: auditor.id } }, "scoring with_customer");

  await expectStep("Start the security assessment", "team");
  await it.answer({ "1.1.1": { choices: ["all"] } });
  await expectStep("Continue the security assessment", "team");
  await it.store(answersAt("some"));
  await expectStep("Submit the security assessment", "team");
  await it.submit();
  await expectStep("Waiting for an auditor", "auditor");
  for (const user of [auditor, scheduler]) expect(await itemsOf(tenant, user)).toHaveLength(1);
  await it.act(auditor, "claimSecurityAssessment");
  await expectStep("Finish the scoring", "auditor");
  expect(await load()).toEqual([{ scoring: 1, with_customer: 0 }]);
  await it.act(auditor, "sendBackSecurityAssessment", { reason: REASON });
  await expectStep("Update the answers that came back", "team");
  expect(await load()).toEqual([{ scoring: 0, with_customer: 1 }]);

  await it.submit();
  await scoreAll(it);
  await it.act(auditor, "submitSecurityScores");
  expect(await itemsOf(tenant)).toEqual([]);
  expect(await load()).toEqual([{ scoring: 0, with_customer: 0 }]);
  const portfolio = await rowsOf(
    tenant.partnerAdmin,
    "portfolio_client",
    tenant,
    "security_results { score }",
  );
  expect(portfolio).toEqual([{ security_results: [{ score: 200 }] }]);

  const plan =
    "update security_roadmap_item set due_on = $2 where project_id = $1 and position = 3";
  await sql(plan, [it.id, inDays(-1)]);
  expect(await itemsOf(tenant)).toMatchObject([
    { summary: "Work through the roadmap", urgency: 1 },
  ]);
});

test("the home's views and the rules agree on which stages are finished", async () => {
  const stages = Object.values(PROJECT_TYPES).flatMap((type) => Object.keys(type.stages));
  const finished = await sql<{ stage: string }>(
    "select distinct stage from unnest($1::text[]) stage where private.is_finished(stage)",
    [stages],
  );
  expect(finished.map(({ stage }) => stage).sort()).toEqual(FINISHED_STAGES.toSorted());
});

test("a portfolio has each of the partner's active clients once, the most urgent first", async () => {
  const quiet = await createTenant();
  const another = () => withNewClient(quiet);
  const [later, sooner, lapsed, paused, rival] = await Promise.all([
    another(),
    another(),
    another(),
    another(),
    createTenant(),
  ]);
  await addCertificate(later.client.id, 20);
  await addCertificate(sooner.client.id, 3);
  await addSubscription(lapsed.client.id, 1);
  for (const { client } of [lapsed, paused, rival]) await addCertificate(client.id, -2);
  await sql("update organisation set state = 'ORG_STATE_INACTIVE' where id = $1", [
    paused.client.id,
  ]);

  const { api } = quiet.partnerAdmin;
  const { rows } = await api.graphql<{ rows: unknown[] }>(
    "{ rows: portfolio_client(order_by: [{ urgency: asc }, { due_on: asc }]) { id urgency } }",
  );
  expect(rows).toEqual([
    { id: lapsed.client.id, urgency: 1 },
    { id: sooner.client.id, urgency: 2 },
    { id: later.client.id, urgency: 2 },
    { id: quiet.client.id, urgency: 5 },
  ]);
  expect(await itemsOf(paused, quiet.partnerAdmin)).toEqual([]);
  for (const view of ["attention_item", "countdown"]) {
    for (const outsider of [rival.partnerAdmin, later.customer]) {
      expect(await rowsOf(outsider, view, sooner, "id")).toEqual([]);
    }
  }
});
