import { createHmac } from "node:crypto";
import { describe, expect, onTestFinished, test } from "vitest";
import { perform } from "#actions";
import { type Row, transact } from "#actions/common";
import { tidyWebhooks } from "#actions/webhooks";
import { WEBHOOK_EVENTS, type WebhookEvent } from "#domain/webhooks";
import { allowLoopback } from "../support/allowances.ts";
import { assessmentAt } from "../support/assessments.ts";
import { sql, sqlOne } from "../support/database.ts";
import { reportFindings, scanningProject } from "../support/findings.ts";
import { mailTo } from "../support/mailbox.ts";
import { draftOf } from "../support/pen-findings.ts";
import { penTestAt } from "../support/pen-test.ts";
import { product } from "../support/product.ts";
import { borrowedRuntime } from "../support/service.ts";
import { type Tenant, createStaff, createTenant, uniqueWord } from "../support/tenants.ts";
import { waitFor } from "../support/waiting.ts";
import {
  type Received,
  UNCALLED,
  makeDelivery,
  makeEndpoint,
  startReceiver,
} from "../support/webhooks.ts";

type Delivery = Row<"webhook_delivery">;
const READINESS: WebhookEvent[] = ["readiness.changed"];

/** An endpoint of a partner's, and the server behind it. With a status of 0, that hangs. */
async function listening(status: number, events = READINESS, given?: Tenant) {
  const tenant = given ?? (await createTenant());
  const receiver = await startReceiver(status);
  const { api } = tenant.partnerAdmin;
  const input = { name: uniqueWord(), url: receiver.url, events, isEnabled: true };
  const { endpointId, secret } = await api.act("addWebhookEndpoint", input);
  onTestFinished(async () => {
    await sql("delete from webhook_endpoint where id = $1", [endpointId]);
    await receiver.close();
  });
  const log = (where = "true") =>
    sql<Delivery>(
      `select * from webhook_delivery where endpoint_id = $1 and ${where} order by position`,
      [endpointId],
    );
  return {
    tenant,
    api,
    receiver,
    endpointId,
    secret,
    log,
    once: (where: string) => waitFor(where, async () => (await log(where))[0]),
    arrival: (index: number) => waitFor("a message", async () => receiver.received[index]),
    /** Brings every retry forward to now. */
    async hurry() {
      await sql(
        `with rested as (update webhook_endpoint set resting_until = null where id = $1)
         update webhook_delivery set next_attempt_at = now() where endpoint_id = $1 and state = 'pending'`,
        [endpointId],
      );
      await sql("select graphile_worker.add_job('send-webhooks', $1)", [
        { partnerId: tenant.partner.id },
      ]);
    },
  };
}

const CONTROLS = [{ control: "firewalls", from: "pass", to: "fail", reason: "RDP is open." }];

function changeReadiness({ client }: Tenant, times = 1) {
  return sql(
    `insert into readiness_change (organisation_id, changed_at, previous_status, status, controls, is_worse)
     select $1, now(), 'pass', 'fail', $2, true from generate_series(1, $3)`,
    [client.id, JSON.stringify(CONTROLS), times],
  );
}

function isSigned(secret: string, { headers, body }: Received): boolean {
  const digest = createHmac("sha256", Buffer.from(secret.slice(6), "base64"))
    .update(`${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`)
    .digest("base64");
  return String(headers["webhook-signature"]).split(" ").includes(`v1,${digest}`);
}

describe("events", () => {
  test("each change of stage arrives signed, at its own partner alone", async () => {
    const events: WebhookEvent[] = ["project.stage_changed"];
    const [mine, rival] = [await listening(200, events), await listening(200, events)];
    const other = await listening(200, ["findings.new_critical"], mine.tenant);
    const { id: projectId } = await assessmentAt("started", { tenant: mine.tenant });
    const message = await mine.arrival(0);
    expect(isSigned(mine.secret, message)).toBe(true);
    const text = expect.any(String);
    expect(JSON.parse(message.body)).toEqual({
      type: "project.stage_changed",
      version: 1,
      timestamp: text,
      data: {
        organisation: mine.tenant.client,
        project: { id: projectId, name: text, type: "cyber-essentials" },
        from: null,
        to: { id: text, name: text },
        url: expect.stringContaining(`?id=${projectId}&org=${mine.tenant.client.id}`),
      },
    });
    await sql(
      `insert into project_stage_history (project_id, organisation_id, stage_id)
       select id, organisation_id, unnest(array[stage_id, 'marking']) from project where id = $1`,
      [projectId],
    );
    const [, ...later] = (await mine.log()).map(({ data }) => data);
    expect(later).toMatchObject([{ from: { id: "in-progress" }, to: { id: "marking" } }]);
    expect([...(await rival.log()), ...(await other.log())]).toEqual([]);
  });

  test("a scan makes one message for what is new, raised or back, and a rescan none", async () => {
    const { tenant, log } = await listening(200, ["findings.new_critical"]);
    const projectId = await scanningProject(tenant);
    const critical = (title: string) => ({ title, severity: "critical" as const });
    const many = Array.from({ length: 12 }, (_, index) => critical(`Flaw ${index}`));
    const report = (records: Parameters<typeof reportFindings>[1]) =>
      reportFindings(projectId, records, { coverage: ["192.0.2.10"] });
    await report([...many, { title: "Raised" }]);
    await report([...many.slice(1), { title: "Raised" }]);
    await report([...many, critical("Raised")]);

    const [first, second, ...rest] = (await log()).map(({ data }) => data);
    expect(first).toMatchObject({ count: 12, findings: { length: 10 } });
    const titles = (second?.findings as { title: string }[]).map(({ title }) => title);
    expect(titles.sort()).toEqual(["Flaw 0", "Raised"]);
    expect(rest).toEqual([]);
  });

  test("a tester's finding counts from its publication until its withdrawal", async () => {
    const { tenant, log } = await listening(200, ["findings.new_critical"]);
    const [auditor, colleague] = [await createStaff("auditor"), await createStaff("auditor")];
    const pen = await penTestAt("testing", { tenant, auditor, colleague });
    const draft = await draftOf(pen);
    const { findingId } = draft;
    expect(await log()).toEqual([]);
    await draft.publish(colleague);
    expect(await log()).toMatchObject([{ data: { scan: null, findings: [{ id: findingId }] } }]);
    await pen.act(auditor, "withdrawFinding", { findingId, reason: "A false positive" });
    expect(await log()).toEqual([]);
  });

  test("an overdue finding arrives as a change of readiness", async () => {
    const { tenant, arrival } = await listening(200);
    const overdue = { severity: "critical", fixReleasedOn: "2021-12-10" } as const;
    await reportFindings(await scanningProject(tenant), [overdue]);
    expect(JSON.parse((await arrival(0)).body)).toMatchObject({
      type: "readiness.changed",
      data: { from: "unknown", to: "fail", organisation: tenant.client },
    });
  });

  test("with no endpoint that is on, nothing is recorded or queued", async () => {
    const tenant = await createTenant();
    await makeEndpoint(tenant);
    await changeReadiness(tenant);
    const traces = await sql(
      `select from webhook_delivery where organisation_id = $1
       union all select from graphile_worker._private_jobs where payload ->> 'partnerId' = $1::text`,
      [tenant.partner.id],
    );
    expect(traces).toEqual([]);
  });
});

describe("sending", () => {
  test("a failure is retried under the same id, and can be sent again", async () => {
    const hook = await listening(500);
    await changeReadiness(hook.tenant);
    const failed = await hook.once("attempts = 1");
    expect(failed).toMatchObject({ state: "pending", status_code: 500, failures: 1 });
    expect(Number(failed.next_attempt_at)).toBeGreaterThan(Number(failed.last_attempt_at) + 9000);
    expect(JSON.stringify(failed)).not.toContain("own words");

    hook.receiver.status = 204;
    await hook.hurry();
    await hook.once("state = 'delivered'");
    await hook.api.act("sendWebhookAgain", { deliveryId: failed.id });
    await hook.once("state = 'delivered' and attempts = 3");
    const sent = hook.receiver.received.map(({ headers, body }) => headers["webhook-id"] + body);
    expect(new Set(sent).size).toBe(1);
    expect(JSON.parse((await hook.arrival(0)).body).data).toMatchObject({
      from: "pass",
      to: "fail",
      isWorse: true,
      controls: CONTROLS,
    });
  });

  test("three days of failures turn an endpoint off, and its admins are told", async () => {
    const hook = await listening(500);
    await sql("update webhook_endpoint set failing_since = now() - interval '73h' where id = $1", [
      hook.endpointId,
    ]);
    await changeReadiness(hook.tenant, 2);
    const { id } = await hook.once("state = 'cancelled' and attempts = 0");
    expect(JSON.stringify(await mailTo(hook.tenant.partnerAdmin.email))).toContain(
      "Every attempt failed for 3 days",
    );
    await expect(hook.api.act("sendWebhookAgain", { deliveryId: id })).rejects.toThrow("is off");
    hook.receiver.status = 200;
    await hook.api.act("switchWebhookEndpoint", { endpointId: hook.endpointId, isEnabled: true });
    await hook.api.act("sendWebhookAgain", { deliveryId: id });
    await hook.once("state = 'delivered'");
  });

  test("a hanging receiver holds one worker, and then rests", async () => {
    const [slow, quick] = [await listening(0), await listening(200)];
    for (let count = 0; count < 6; count += 1) await changeReadiness(slow.tenant);
    await slow.arrival(0);
    await changeReadiness(quick.tenant);
    await quick.once("state = 'delivered'");

    slow.receiver.held[0]?.destroy();
    expect(await slow.once("attempts = 1")).toMatchObject({ state: "pending", status_code: null });
    const endpoint = await sqlOne("select * from webhook_endpoint where id = $1", [
      slow.endpointId,
    ]);
    expect(Number(endpoint.resting_until)).toBeGreaterThan(Date.now());
    expect(slow.receiver.received).toHaveLength(1);
  });

  test("nothing more is sent or shown of a client that has moved", async () => {
    const hook = await listening(500);
    await changeReadiness(hook.tenant);
    const { id } = await hook.once("attempts = 1");
    await sql(
      "update organisation_relation set partner_organisation_id = $2 where client_organisation_id = $1",
      [hook.tenant.client.id, (await createTenant()).partner.id],
    );
    await hook.hurry();
    expect((await hook.once("state = 'cancelled'")).attempts).toBe(1);
    expect(await hook.api.rows("webhook_delivery", {})).toEqual([]);
    await expect(hook.api.act("sendWebhookAgain", { deliveryId: id })).rejects.toThrow("not found");
  });

  test("nothing is sent or recorded for a deactivated partner", async () => {
    const hook = await listening(500);
    await changeReadiness(hook.tenant);
    await hook.once("attempts = 1");
    await sql("update organisation set state = 'ORG_STATE_INACTIVE' where id = $1", [
      hook.tenant.partner.id,
    ]);
    await changeReadiness(hook.tenant);
    await hook.hurry();
    await hook.once("state = 'cancelled'");
    expect(await hook.log()).toMatchObject([{ attempts: 1 }]);
  });

  test("the guard is asked again at sending, and an allowance for scans does not count", async () => {
    const { api, receiver, endpointId, once } = await listening(200);
    await receiver.disallow();
    onTestFinished(await allowLoopback(Number(new URL(receiver.url).port)));
    await api.act("sendWebhookTest", { endpointId });
    expect((await once("state = 'failed'")).failure).toMatch(/may not call|to be called/);
    expect(receiver.received).toEqual([]);
  });

  test("both secrets sign during a rotation, and only the new one after it", async () => {
    const { api, endpointId, secret: old, arrival } = await listening(200);
    const { secret } = await api.act("rotateWebhookSecret", { endpointId, overlapHours: 1 });
    const signers = async (index: number) => {
      await api.act("sendWebhookTest", { endpointId });
      const message = await arrival(index);
      return [old, secret].filter((each) => isSigned(each, message));
    };
    expect(await signers(0)).toEqual([old, secret]);
    await api.act("retireOldWebhookSecret", { endpointId });
    expect(await signers(1)).toEqual([secret]);
  });
});

describe("managing", () => {
  const settings = { ...UNCALLED, name: "Desk", events: [...WEBHOOK_EVENTS], isEnabled: false };

  test("the guard, the name and the limit each refuse with their cause", async () => {
    const tenant = await createTenant();
    const { api } = tenant.partnerAdmin;
    const add = (change: object) => api.act("addWebhookEndpoint", { ...settings, ...change });
    await expect(add({ isEnabled: true })).rejects.toThrow("did not look up");
    await expect(add({ url: product().url })).rejects.toThrow("part of this portal");
    const { endpointId } = await add({});
    await expect(api.act("switchWebhookEndpoint", { endpointId, isEnabled: true })).rejects.toThrow(
      "did not look up",
    );
    await expect(add({ name: "DESK" })).rejects.toThrow("already an endpoint");
    for (let count = 1; count < 5; count += 1) await makeEndpoint(tenant);
    await expect(add({ name: "Sixth" })).rejects.toThrow("at most 5 endpoints");

    await api.act("deleteWebhookEndpoint", { endpointId });
    const ids = [tenant.partner.id];
    expect(await sql("select from private.secret where organisation_id = $1", ids)).toEqual([]);
    const trail = await sql("select * from audit_entry where organisation_id = $1", ids);
    expect(JSON.stringify(trail)).toContain('"https://desk.example.test"');
    expect(JSON.stringify(trail)).not.toMatch(/\/hooks|whsec_/);
  });

  test("an impersonator can change nothing", async () => {
    const tenant = await createTenant();
    const { id: endpointId } = await makeEndpoint(tenant);
    const { id: userId, role, organisationId } = tenant.partnerAdmin;
    const caller = { userId, role, organisationId, reach: [], impersonatorId: tenant.sales.id };
    for (const name of ["addWebhookEndpoint", "rotateWebhookSecret", "sendWebhookTest"] as const) {
      const acting = transact(borrowedRuntime(), { cause: "test", caller }, (context) =>
        perform(context, name, { ...settings, endpointId, overlapHours: 1 }),
      );
      await expect(acting).rejects.toThrow("while acting as someone else");
    }
  });

  test("the log is kept for 30 days", async () => {
    const tenant = await createTenant();
    const aged = async (days: number) => {
      const { id } = await makeDelivery(tenant);
      const query = "update webhook_delivery set created_at = now() - $2::interval where id = $1";
      await sql(query, [id, `${days} days`]);
      return { id };
    };
    const [kept] = [await aged(29), await aged(31)];
    await transact(borrowedRuntime(), { cause: "test" }, (context) =>
      tidyWebhooks.run(context, {}),
    );
    expect(await tenant.partnerAdmin.api.rows("webhook_delivery", {})).toEqual([kept]);
  });
});
