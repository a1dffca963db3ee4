import { describe, expect, test } from "vitest";
import {
  type SourceIncident,
  applySourceIncident,
  groupWaitingAlerts,
  mergeSourceIncident,
} from "#actions/mdr-incidents";
import { sql, sqlOne, whileHolding } from "../support/database.ts";
import { mailAboutClient, mailTo } from "../support/mailbox.ts";
import {
  asJob,
  incidentsOf,
  makeIncident,
  raise,
  waitForGrouping,
} from "../support/mdr-incidents.ts";
import { deliver, makeSource, makeWebhook, store } from "../support/mdr.ts";
import { createStaff, createTenant, uniqueWord, withNewClient } from "../support/tenants.ts";
import type { TestUser } from "../support/tenants.ts";

const [tenant, auditor, admin] = await Promise.all([
  createTenant(),
  createStaff("auditor"),
  createStaff("platform-admin"),
]);

async function watched(kind?: "graph") {
  const own = await withNewClient(tenant);
  return { ...own, id: own.client.id, source: await makeSource(own.client.id, kind) };
}

type Named = { incidentId: string };

const named = (incident: Record<string, unknown>) => ({ incidentId: incident.id as string });
const stored = ({ incidentId }: Named) =>
  sqlOne("select * from mdr_incident where id = $1", [incidentId]);

async function timelineFor({ api }: TestUser, { incidentId }: Named) {
  const entries = await api.rows(
    "mdr_incident_entry",
    { incident_id: { _eq: incidentId } },
    "body",
  );
  return entries.map(({ body }) => body);
}

async function headlinesFor({ email }: TestUser, { incidentId }: Named) {
  const mail = (await mailTo(email)).filter(({ link_url }) => link_url.includes(incidentId));
  return mail.map(({ subject }) => subject.split(":")[0]);
}

describe("grouping", () => {
  test("gathers an asset's alerts, keeps a person's severity, and starts afresh once resolved", async () => {
    const { source, customer } = await watched();
    const [first, ...others] = await raise(
      source,
      { severity: "medium", techniques: ["T1566"] },
      { severity: "low", assetName: "laptop-7.corp.example" },
      { severity: "low", assetName: "QUIET-PC" },
    );
    expect(others).toEqual([]);
    expect(first).toMatchObject({ alert_count: 2, severity: "medium", status: "new" });
    const incident = named(first);
    expect(await headlinesFor(customer, incident)).toEqual([]);

    expect(await raise(source, { title: "Worse", techniques: ["T1003"] })).toMatchObject([
      { title: "Worse", severity: "high", alert_count: 3, techniques: ["T1566", "T1003"] },
    ]);
    expect(await headlinesFor(customer, incident)).toEqual(["High incident"]);
    const stale = { ...incident, resolution: "benign", seenSeverity: "medium" };
    await expect(auditor.api.act("resolveIncident", stale)).rejects.toThrow("risen to high");

    await auditor.api.act("rateIncident", { ...incident, severity: "low" });
    expect(await raise(source, { severity: "critical" })).toMatchObject([
      { severity: "low", alert_severity: "critical" },
    ]);
    await auditor.api.act("resolveIncident", { ...incident, resolution: "benign" });
    expect(await raise(source, {})).toMatchObject([{ alert_count: 4 }, { alert_count: 1 }]);
  });

  test("follows an alert that its source changes, without counting it twice", async () => {
    const { source } = await watched();
    const version = (time: number) => ({ key: "one", updatedAt: new Date(Date.now() + time) });
    expect(await raise(source, { ...version(-3000), severity: "low" })).toEqual([]);
    expect(await raise(source, version(-2000))).toMatchObject([{ severity: "high" }]);
    expect(await raise(source, { ...version(-1000), severity: "medium" })).toMatchObject([
      { severity: "medium", alert_count: 1 },
    ]);
  });

  test("reopens a resolved incident only for a live alert that has become worse", async () => {
    const { source, customer } = await watched();
    const version = (time: number) => ({ key: "one", updatedAt: new Date(Date.now() + time) });
    const [first] = await raise(source, { ...version(-3000), severity: "medium" });
    await auditor.api.act("resolveIncident", { ...named(first), resolution: "benign" });
    expect(await raise(source, { ...version(-2000), status: "resolved" })).toMatchObject([
      { status: "resolved", severity: "medium" },
    ]);
    expect(await raise(source, { ...version(-1000), severity: "critical" })).toMatchObject([
      { status: "new", resolution: null, severity: "critical", alert_count: 1 },
    ]);
    expect(await headlinesFor(customer, named(first))).toEqual(["Resolved", "Critical incident"]);
  });

  test("comes back for an alert that a delivery holds, and does not wait for it", async () => {
    const { id, source } = await watched();
    await raise(source, { severity: "low" });
    await whileHolding("select from mdr_alert where organisation_id = $1 for update", [id], () =>
      asJob(async (context) => {
        const queue = `insert into private.mdr_waiting_batch (organisation_id, alert_ids)
          select $1, array_agg(id) from mdr_alert where organisation_id = $1`;
        await sql(queue, [id]);
        await groupWaitingAlerts(context, id);
      }),
    );
    expect(await raise(source, { severity: "medium" })).toMatchObject([{ alert_count: 2 }]);
  });
});

test("a storm across many assets sends one notification, until it gets worse", async () => {
  const { id, source, customer } = await watched();
  const contact = { organisationId: id, name: "On call", email: `${uniqueWord()}@example.test` };
  await customer.api.act("addEscalationContact", contact);
  await customer.api.act("addEscalationContact", { ...contact, email: customer.email });
  const title = "<b>Open</b> https://evil.test\nnow";
  const wave = (from: number) =>
    Array.from({ length: 100 }, (_, index) => ({ title, assetName: `PC-${from + (index % 20)}` }));
  await store(source, wave(0));
  await waitForGrouping(id);
  const incidents = await raise(source, ...wave(20));
  expect(incidents).toHaveLength(40);
  expect(incidents[0]).toMatchObject({ alert_count: 5, followers: 39 });
  for (const { email } of [customer, contact, tenant.partnerAdmin, admin]) {
    const mail = await mailAboutClient(email, id);
    expect(mail).toHaveLength(1);
    expect(mail[0]?.body).toContain("“<b>Open</b> https[:]//evil[.]test now”");
    expect(mail[0]?.body).toContain("19 more incidents came with it");
  }

  await raise(source, { assetName: "PC-3", severity: "critical" });
  const [, rise] = await mailAboutClient(customer.email, id);
  expect(rise?.subject).toMatch(/^Critical incident: INC-\d+ at /);
  expect(rise?.body).toContain("39 more incidents followed the last notification");
});

test("a client's threshold silences its own mail, and not the firm's", async () => {
  const { id, source, customer } = await watched();
  await customer.api.act("setIncidentThreshold", { organisationId: id, severity: "critical" });
  const [incident] = await raise(source, {});
  expect(await mailAboutClient(customer.email, id)).toEqual([]);
  expect(await headlinesFor(auditor, named(incident))).toEqual(["High incident"]);
  // It audits nothing of this client's, and must still find the news in its inbox.
  const itsLink = { link_path: { _like: `%${named(incident).incidentId}%` } };
  expect(await auditor.api.rows("inbox_item", itsLink)).toHaveLength(1);
});

test("a partner's people stop being the contacts of a client that moves", async () => {
  const [{ client, customer }, next] = await Promise.all([withNewClient(tenant), createTenant()]);
  const organisationId = client.id;
  for (const { email } of [tenant.partnerAdmin, customer]) {
    await customer.api.act("addEscalationContact", { organisationId, name: "On call", email });
  }
  await admin.api.act("moveClient", {
    organisationId,
    partner: next.partner.id,
    reason: "Asked to",
  });
  expect(await customer.api.rows("mdr_contact", {}, "email")).toMatchObject([
    { email: customer.email },
  ]);
});

test("someone who leaves stops being a contact, and an outsider stays", async () => {
  const { partner, client, customer, board, partnerAdmin, sales } = await createTenant();
  const outsider = { email: `${uniqueWord()}@example.test` };
  for (const { email } of [board, sales, customer, outsider]) {
    const contact = { organisationId: client.id, name: "On call", email };
    await customer.api.act("addEscalationContact", contact);
  }
  const membershipOf = (user: TestUser) =>
    sqlOne('select id as "membershipId" from membership where user_id = $1', [user.id]);
  await partnerAdmin.api.act("removeMember", await membershipOf(board));
  const leaver = await membershipOf(sales);
  await partnerAdmin.api.act("setMemberActive", { ...leaver, active: false });
  const spareRole = await sqlOne(
    `insert into membership (user_id, organisation_id, role) values ($1, $2, 'partner-sales')
     returning id as "membershipId"`,
    [customer.id, partner.id],
  );
  await partnerAdmin.api.act("removeMember", spareRole);

  const left = await customer.api.rows("mdr_contact", {}, "email");
  expect(left.map(({ email }) => email).sort()).toEqual([customer.email, outsider.email].sort());
});

test("a client's move stops its signing keys, and says so", async () => {
  const [own, next] = await Promise.all([withNewClient(tenant), createTenant()]);
  const webhook = await makeWebhook(own);
  expect((await deliver(webhook, [])).ok).toBe(true);
  const move = { organisationId: own.client.id, partner: next.partner.id, reason: "Asked to" };
  await admin.api.act("moveClient", move);
  expect((await deliver(webhook, [])).status).toBe(401);
  const told = await mailAboutClient(next.partnerAdmin.email, own.client.id);
  expect(told.map(({ body }) => body).join()).toContain("MDR signing keys have been stopped");

  const { sourceId } = webhook;
  const { key } = await next.partnerAdmin.api.act("rotateMdrKey", { sourceId, overlapHours: 24 });
  expect((await deliver({ sourceId, key }, [])).ok).toBe(true);
  expect((await deliver(webhook, [])).status).toBe(401);
});

describe("triage", () => {
  const { customer, client } = tenant;

  test("two who claim at once leave one owner", async () => {
    const incident = await makeIncident(client.id);
    const claims = [auditor, admin].map(({ api }) => api.act("claimIncident", incident));
    const outcomes = (await Promise.allSettled(claims)).map(({ status }) => status);
    expect(outcomes.toSorted()).toEqual(["fulfilled", "rejected"]);
    const [winner, loser] = outcomes[0] === "fulfilled" ? [auditor, admin] : [admin, auditor];
    expect(await stored(incident)).toMatchObject({
      assignee_id: winner.id,
      status: "investigating",
    });
    await expect(loser.api.act("claimIncident", incident)).rejects.toThrow("already has INC-");
  });

  test("tells each side what it should know, and the client nothing internal", async () => {
    const incident = await makeIncident(client.id);
    const say = (body: string, isInternal = false) => ({ ...incident, body, isInternal });
    await expect(
      admin.api.act("assignIncident", { ...incident, assigneeId: customer.id }),
    ).rejects.toThrow("Only an active auditor");
    await admin.api.act("assignIncident", { ...incident, assigneeId: auditor.id });
    await admin.api.act("commentOnIncident", say("An insider?", true));
    await expect(customer.api.act("commentOnIncident", say("Psst", true))).rejects.toThrow("role");
    await auditor.api.act("askIncidentClient", { ...incident, body: "Was it you?" });
    await customer.api.act("commentOnIncident", say("It was"));
    const { status, acknowledged_at } = await stored(incident);
    expect(status).toBe("investigating");

    const duplicate = { ...incident, resolution: "duplicate" };
    await expect(auditor.api.act("resolveIncident", duplicate)).rejects.toThrow("select an option");
    await auditor.api.act("resolveIncident", { ...incident, resolution: "benign" });
    await expect(admin.api.act("claimIncident", incident)).rejects.toThrow("Reopen it first");
    await auditor.api.act("reopenIncident", { ...incident, body: "It is back" });
    expect(await stored(incident)).toMatchObject({ resolved_at: null, acknowledged_at });

    expect(await timelineFor(auditor, incident)).toContain("An insider?");
    expect(await timelineFor(customer, incident)).not.toContain("An insider?");
    expect(await headlinesFor(customer, incident)).toEqual([
      "Waiting for you",
      "Resolved",
      "Reopened",
    ]);
    expect(await headlinesFor(auditor, incident)).toEqual([
      "Assigned to you",
      "Internal comment",
      "New comment",
    ]);
  });

  test("a merge moves the alerts and those that follow, but never between clients", async () => {
    const { source } = await watched();
    const incidents = await raise(
      source,
      { assetName: "A" },
      { assetName: "B", severity: "medium" },
    );
    const ofAsset = (name: string) =>
      named(incidents.find((each) => each.asset_name === name) ?? {});
    const [from, into] = [ofAsset("A"), ofAsset("B")];
    const merge = (intoId: string) => admin.api.act("mergeIncident", { ...from, intoId });
    await expect(merge((await makeIncident(client.id)).incidentId)).rejects.toThrow("same client");
    await expect(merge(from.incidentId)).rejects.toThrow("into itself");
    await auditor.api.act("claimIncident", from);
    await merge(into.incidentId);
    await expect(merge(into.incidentId)).rejects.toThrow("has been merged");

    expect(await raise(source, { assetName: "A" }, { assetName: "B" })).toHaveLength(2);
    expect(await stored(into)).toMatchObject({
      alert_count: 4,
      severity: "high",
      assignee_id: auditor.id,
    });
    expect(
      await admin.api.rows("mdr_alert", { incident_id: { _eq: into.incidentId } }),
    ).toHaveLength(4);
  });
});

describe("a source's own incidents", () => {
  const ago = (minutes: number) => new Date(Date.now() - minutes * 60_000);

  async function polled() {
    const { id, source } = await watched("graph");
    const of = (externalId: string) => ({ organisationId: id, sourceId: source.id, externalId });
    return {
      source,
      all: () => incidentsOf(id),
      alert: (sourceIncidentId: string) =>
        raise(source, { sourceIncidentId, severity: "medium", happenedAt: ago(60) }),
      says: (externalId: string, status: SourceIncident["status"], minutesAgo: number) =>
        asJob((context) => {
          const state = { status, title: "Theirs", updatedAt: ago(minutesAgo) };
          return applySourceIncident(context, { ...of(externalId), ...state });
        }),
      merges: (from: string, intoExternalId: string) =>
        asJob((context) => mergeSourceIncident(context, { ...of(from), intoExternalId })),
    };
  }

  test("follow its newest word, in any order, until a person triages", async () => {
    const { all, alert, says } = await polled();
    await says("1", "resolved", 30);
    await alert("1");
    await says("1", "open", 40);
    const [first, ...others] = await alert("1");
    expect(others).toEqual([]);
    expect(first).toMatchObject({ title: "Theirs", resolution: "undetermined", alert_count: 2 });

    await says("1", "open", 20);
    await auditor.api.act("claimIncident", named(first));
    await says("1", "resolved", 10);
    await says("1", "resolved", 10);
    expect(await all()).toMatchObject([{ status: "investigating" }]);
    const notes = await timelineFor(auditor, named(first));
    expect(notes.filter((note) => String(note).endsWith("stands"))).toHaveLength(1);
  });

  test("reopen at the severity that their alerts reached while resolved", async () => {
    const { source, all, says } = await polled();
    const alert = { key: "one", sourceIncidentId: "1", happenedAt: ago(60) };
    await raise(source, { ...alert, severity: "low", updatedAt: ago(60) });
    await says("1", "resolved", 30);
    await raise(source, { ...alert, severity: "high", updatedAt: ago(20) });
    await says("1", "open", 20);
    expect(await all()).toMatchObject([{ status: "new", severity: "high" }]);
  });

  test("merge into whichever a person has triaged, and a loop is ignored", async () => {
    const { alert, merges } = await polled();
    const [claimed] = await alert("1");
    await auditor.api.act("claimIncident", named(claimed));
    await alert("2");
    await merges("1", "2");
    await merges("2", "1");
    await merges("3", "1");
    await alert("3");
    expect(await alert("2")).toMatchObject([
      { alert_count: 4, status: "investigating" },
      { merged_into_id: claimed.id },
    ]);
  });
});

test("contacts keep their order, and an address is listed once", async () => {
  const { api } = tenant.customer;
  const add = (name: string, phone?: string) => {
    const details = { name, phone, email: `${name}@example.test`, isMailed: false };
    return api.act("addEscalationContact", { organisationId: tenant.client.id, ...details });
  };
  await add("Ann");
  await api.act("raiseEscalationContact", await add("Bo", "+44 20 7946 0000"));
  await expect(add("ANN")).rejects.toThrow("Ann is already a contact");
  await expect(add("Cy", "call me")).rejects.toThrow("country code");
  const query = "select name from mdr_contact where organisation_id = $1 order by position";
  expect(await sql(query, [tenant.client.id])).toEqual([{ name: "Bo" }, { name: "Ann" }]);
});
