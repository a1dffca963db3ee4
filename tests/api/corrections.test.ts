import { describe, expect, test } from "vitest";
import { plusDays, plusWorkingDays } from "#domain/common";
import { Assessment, REASON, today } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { waitForMail } from "../support/mailbox.ts";
import { createStaff } from "../support/tenants.ts";
import { waitForJobs } from "../support/waiting.ts";
import { admin, at, auditor, customer, scheduler, tenant } from "./support/cast.ts";
import { certificatesOf, latestActivity, marksOn } from "./support/records.ts";
import { openQuestions, summaryOf, verdictsOf } from "./support/records.ts";

const reason = REASON;
const colleague = await createStaff("auditor");
const inDays = (days: number) => plusDays(today(), days);

test.each([
  ["releaseClaim", "claimed", "released", {}],
  ["reassignAuditor", "started", "reassigned", { auditorId: colleague.id }],
  ["withdrawSubmission", "submitted", "withdrawn", {}],
  ["extendDeadline", "started", "extended", { until: inDays(200) }],
  ["correctResult", "certified", "result-reopened", {}],
  ["revokeCertificate", "certified", "revoked", {}],
] as const)(
  "%s needs a reason, and is on the timeline and the audit trail",
  async (name, point, type, more) => {
    const assessment = await at(point);
    const correct = (why: string) => assessment.act(admin, name, { ...more, reason: why });
    await expect(correct(" ")).rejects.toThrow("reason: This field is required");
    await correct(reason);

    expect(await latestActivity(assessment)).toMatchObject({
      activity_type: type,
      reason,
      actor_name: admin.name,
    });
    const entries = await admin.api.rows(
      "audit_entry",
      { cause: { _eq: name }, new_values: { _contains: { project_id: assessment.id, reason } } },
      "actor_id actor_role organisation_id",
    );
    expect(entries).toEqual([
      { actor_id: admin.id, actor_role: "platform-admin", organisation_id: tenant.client.id },
    ]);
  },
);

describe("a claim", () => {
  test("once released is another auditor's to take, with the marks so far", async () => {
    const assessment = await at("marked");
    await assessment.act(auditor, "releaseClaim", { reason });
    expect(await assessment.mark("A1.1", "fail")).toBe(0);
    const takenOver = new Assessment(assessment.id, tenant, colleague);
    await takenOver.claim();
    await takenOver.send();
    expect(await assessment.stage()).toBe("certification");
  });

  test("once reassigned shuts out the first auditor, and both are told", async () => {
    const assessment = await at("claimed");
    await assessment.act(scheduler, "reassignAuditor", { reason, auditorId: colleague.id });
    expect(await assessment.mark("A1.1", "passed")).toBe(0);
    expect(await new Assessment(assessment.id, tenant, colleague).mark("A1.1", "passed")).toBe(1);
    await waitForJobs(assessment.id);
    for (const { email } of [auditor, colleague]) {
      const mail = await waitForMail(email, "self-assessment.reassigned");
      expect(mail.link_url).toMatch(new RegExp(`/cyba-assess/${assessment.id}$`));
    }
  });

  test("given before submission lets just that auditor see the project", async () => {
    const assessment = await at("started");
    await assessment.act(scheduler, "reassignAuditor", { reason, auditorId: colleague.id });
    expect(await colleague.api.rows("ce_self_assessment", assessment.where)).toHaveLength(1);
    expect(await auditor.api.rows("ce_self_assessment", assessment.where)).toEqual([]);
  });
});

describe("withdrawing", () => {
  test("a first submission hides it from auditors, and needs a new signature", async () => {
    const assessment = await at("submitted");
    await assessment.act(customer, "withdrawSubmission", { reason });
    expect(await auditor.api.rows("ce_project_answer", assessment.where)).toEqual([]);
    expect(await summaryOf(assessment)).toMatchObject({ round: 0, questions_to_mark: 0 });
    await expect(assessment.submit()).rejects.toThrow("must sign");
    expect(await assessment.answer({ "A1.3": { text: "9" } })).toBe(1);
    await assessment.signAndSubmit();
    expect(await verdictsOf(assessment)).toEqual([null]);
  });

  test("a second reopens only what was returned, and keeps the first round", async () => {
    const assessment = await at("retrying");
    await assessment.signAndSubmit();
    await expect(assessment.act(customer, "withdrawSubmission", { reason })).rejects.toThrow(
      "An auditor has this assessment",
    );
    await assessment.act(auditor, "withdrawSubmission", { reason });
    expect(await openQuestions(assessment)).toEqual(["A7.1"]);
    expect(await verdictsOf(assessment)).toEqual(["fail"]);
    expect(await summaryOf(assessment)).toMatchObject({ resubmit_by: plusWorkingDays(today(), 2) });
  });
});

describe("correcting", () => {
  test("a pass revokes its certificate and hides the marks until a new one is issued", async () => {
    const assessment = await at("certified");
    await assessment.act(admin, "correctResult", { reason });
    expect(await marksOn(assessment, "A1.1", customer)).toEqual([]);
    await expect(assessment.act(admin, "withdrawSubmission", { reason })).rejects.toThrow(
      "has had a result",
    );
    await assessment.send();
    const [first, second] = await certificatesOf(assessment);
    expect(first?.revoked_at).not.toBeNull();
    expect(second).toMatchObject({ reference: `${first?.reference}-2`, revoked_at: null });
  });

  test("a failure can turn it into a pass", async () => {
    const assessment = await at("failed");
    await assessment.act(auditor, "correctResult", { reason });
    await assessment.markAndSend({ "A7.1": "passed" });
    expect(await verdictsOf(assessment)).toEqual(["fail", "pass"]);
  });
});

describe("the expiry job", () => {
  test("closes an overdue project once, and leaves one on its last day", async () => {
    const onLastDay = await at("started");
    await sql("update project set expires_on = $2 where id = $1", [onLastDay.id, inDays(1)]);
    const overdue = await at("expired");
    for (const { id: projectId } of [overdue, onLastDay]) {
      await sql("select graphile_worker.add_job('expire-project', $1)", [{ projectId }]);
      await waitForJobs(projectId);
    }
    expect(await overdue.history()).toEqual(["in-progress", "expired"]);
    expect(await openQuestions(overdue)).toEqual([]);
    expect(await latestActivity(overdue)).toMatchObject({ summary: "Expired", actor_name: null });
    expect(await onLastDay.stage()).toBe("in-progress");
  });

  test("closes a project whose returned questions are late, until it is extended", async () => {
    const assessment = await at("returned");
    const late = "update ce_self_assessment set resubmit_by = $2 where project_id = $1";
    await sql(late, [assessment.id, inDays(-1)]);
    await assessment.waitForExpiry();
    await assessment.act(auditor, "extendDeadline", { reason, until: inDays(3) });
    expect(await openQuestions(assessment)).toEqual(["A7.1"]);
    expect(await summaryOf(assessment)).toMatchObject({
      stage_id: "in-progress",
      resubmit_by: inDays(3),
      expires_on: inDays(181),
    });
  });
});

describe("an extension", () => {
  test("returns a project that expired during marking to its auditor", async () => {
    const assessment = await at("marked");
    await assessment.expire();
    expect(await assessment.mark("A1.1", "fail")).toBe(0);
    await assessment.act(admin, "extendDeadline", { reason, until: today() });
    expect(await assessment.mark("A1.1", "passed")).toBe(1);
    await assessment.send();
    expect((await assessment.history()).slice(2)).toEqual(["expired", "marking", "certification"]);
  });

  test("cannot shorten the time", async () => {
    const extension = (await at("started")).act(admin, "extendDeadline", {
      reason,
      until: inDays(9),
    });
    await expect(extension).rejects.toThrow("after the present deadline");
  });
});
