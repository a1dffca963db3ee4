import { sql as query } from "kysely";
import { describe, expect, test } from "vitest";
import { perform } from "#actions";
import { transact } from "#actions/common";
import { installQuestionSet } from "#actions/question-sets";
import { formatDate, plusDays } from "#domain/common";
import type { Answer } from "#domain/question-sets";
import type { History } from "#domain/renewal";
import { Assessment, NOTE, REASON, assessmentAt, today } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { addCertificate } from "../support/expiries.ts";
import { mailTo } from "../support/mailbox.ts";
import { orderInput } from "../support/marketplace.ts";
import { createDirectTenant } from "../support/orders.ts";
import { SECTIONS, asSeen, confirmSections, expiresIn, nextYearsSet } from "../support/renewal.ts";
import { borrowedRuntime } from "../support/service.ts";
import { subscribe } from "../support/subscriptions.ts";
import { type TestUser, createStaff, createTenant } from "../support/tenants.ts";
import { runDaily } from "../support/waiting.ts";

const PASSED: Answer = { text: "A director approves each account in the ticket system." };

/** Passed in its second round, with a file and one non-compliance. */
const last = await assessmentAt("answered");
await last.attach();
await last.signAndSubmit();
await last.claim();
await last.markAndSend({ "A7.1": "further_information_required", "A7.2": "non-compliant" });
await last.answer({ "A7.1": PASSED });
await last.signAndSubmit();
await last.markAndSend({ "A7.2": "non-compliant" });

const { tenant } = last;
const { customer, partnerAdmin, client } = tenant;
const auditor = await createStaff("auditor");
const start = () => assessmentAt("started", { tenant, auditor });

async function historyOf(assessment: Assessment, number: string, reader: TestUser = customer) {
  const where = { answer_id: { _eq: (await assessment.answerRow(number)).id } };
  const rows = await reader.api.rows<{ history: History }>("ce_renewal_answer", where, "history");
  return rows[0]?.history;
}

test("maps by topic onto a set whose numbers, wording and types have changed", async () => {
  await expiresIn(last, 30);
  const { id: userId, role, organisationId } = partnerAdmin;
  const caller = { userId, role, organisationId, reach: [organisationId, client.id] };
  const { answer: legalName } = await last.answerRow("A1.1");
  // Rolled back, since every other test's projects would take the new set.
  const trial = transact(borrowedRuntime(), { cause: "test", caller }, async (context) => {
    await installQuestionSet(context, "cyber-essentials", nextYearsSet());
    const { projectId } = await perform(context, "openRenewal", { organisationId: client.id });
    await perform(context, "carryOverAnswers", { projectId });
    const { rows } = await query<{ number: string; retired: unknown }>`
      select question_number as number, answer, history, retired
      from ce_renewal_answer join ce_renewal using (project_id)
      join ce_project_answer reply on reply.id = answer_id
      where reply.project_id = ${projectId}`.execute(context.tx);
    const byNumber = Object.fromEntries(rows.map((row) => [row.number, row]));
    expect(byNumber).toMatchObject({
      "A1.4": {
        answer: legalName,
        history: { changes: [], last: { question: { number: "A1.1" } } },
      },
      "A1.2": { history: { changes: ["type"], carried: "unfit" } },
      "A1.3": { answer: { text: "24" }, history: { changes: ["wording"], carried: "whole" } },
      "A1.8": { history: { isNew: true, carried: "nothing" } },
    });
    expect(rows[0]?.retired).toMatchObject([{ question: { number: "A1.8" } }]);
    throw new Error("Rolled back");
  });
  await expect(trial).rejects.toThrow("Rolled back");
});

describe("a renewal", () => {
  let renewal: Assessment;
  const carry = () => renewal.act(customer, "carryOverAnswers");
  const confirm = async (section: string) =>
    renewal.act(customer, "confirmSection", await asSeen(renewal, section));

  test("opens sixty days before the expiry", async () => {
    await expiresIn(last, 61);
    const open = () => customer.api.act("openRenewal", { organisationId: client.id });
    const tomorrow = formatDate(plusDays(today(), 1));
    await expect(open()).rejects.toThrow(`can be renewed from ${tomorrow}`);
    await expiresIn(last, 60);
    const [first, second] = await Promise.all([open(), open()]);
    expect(second).toEqual(first);
    renewal = new Assessment(first.projectId, tenant, auditor);
    await expiresIn(last, 61);
    await expect(carry()).rejects.toThrow(`last year's answers on ${tomorrow}`);
    await expect(confirm("scope")).rejects.toThrow("Only an assessment that started from");
  });

  test("takes what passed, once, and keeps what was typed", async () => {
    await expiresIn(last, -5);
    await renewal.answer({ "A1.3": { text: "31" } });
    await carry();
    await expect(carry()).rejects.toThrow("already started");
    expect((await renewal.answerRow("A1.3")).answer).toEqual({ text: "31" });
    expect((await renewal.answerRow("A7.1")).answer).toEqual(PASSED);
    expect((await renewal.answerRow("A1.9")).answer).toEqual({ choices: ["renewal"] });
    expect((await historyOf(renewal, "A7.2"))?.last?.nonCompliance).toBe(NOTE);
    const withFile = await historyOf(renewal, "A7.8");
    expect(withFile?.last?.files).toMatchObject([{ name: "Register.txt" }]);
    expect(withFile?.last?.question).not.toHaveProperty("marking_guidance");
    expect(await customer.api.rows("ce_answer_evidence", renewal.where)).toEqual([]);
    expect(await historyOf(renewal, "A7.1", auditor)).toBeUndefined();
  });

  test("confirms only a finished section, as it was seen", async () => {
    const seen = await asSeen(renewal, "organisation");
    await renewal.answer({ "A1.3": { text: "" } });
    await expect(renewal.act(customer, "confirmSection", seen)).rejects.toThrow("changed while");
    await expect(confirm("organisation")).rejects.toThrow("Still to answer: A1.3.");
    const unknown = { ...seen, section: "payroll" };
    await expect(renewal.act(customer, "confirmSection", unknown)).rejects.toThrow("not found");
    await renewal.answer({ "A1.3": { text: "32" } });
    await Promise.all([confirm("organisation"), confirm("organisation")]);
    const fields = "category_slug confirmed_by_name";
    expect(await customer.api.rows("ce_section_confirmation", renewal.where, fields)).toEqual([
      { category_slug: "organisation", confirmed_by_name: customer.name },
    ]);
  });

  test("is neither signed nor sent until every section stands confirmed", async () => {
    await confirmSections(renewal, SECTIONS.slice(0, -1));
    await expect(renewal.sign()).rejects.toThrow(/Still to confirm: Malware[^,]*$/);
    await expect(renewal.requestSignature()).rejects.toThrow("Still to confirm");
    await confirm("malware");
    await renewal.sign();
    // Saved again unchanged, so the signature stands and only the confirmation has lapsed.
    await renewal.answer({ "A1.3": { text: "32" } });
    await expect(renewal.submit()).rejects.toThrow("Still to confirm");
    await confirm("organisation");
    await renewal.submit();
    await expect(confirm("scope")).rejects.toThrow("already been sent");
  });

  test("shows another auditor last year, and needs no confirming in a returned round", async () => {
    await renewal.claim();
    expect((await historyOf(renewal, "A1.3", auditor))?.last?.answer).toEqual({ text: "24" });
    await renewal.markAndSend({ "A7.1": "further_information_required" });
    await renewal.answer({ "A7.1": { text: "The office manager approves each one." } });
    await renewal.signAndSubmit();
    expect(await renewal.stage()).toBe("marking");
  });
});

test("answers typed afresh need no confirming, and are still compared", async () => {
  const afresh = await assessmentAt("submitted", { tenant, auditor });
  expect((await historyOf(afresh, "A7.1", auditor))?.last?.answer).toEqual(PASSED);
  await afresh.act(customer, "withdrawSubmission", { reason: REASON });
  await afresh.act(partnerAdmin, "carryOverAnswers");
  await expect(afresh.sign()).rejects.toThrow("Still to confirm");
});

test("a revoked certificate's answers are not reused", async () => {
  await sql("update certificate set revoked_at = now() where project_id = $1", [last.id]);
  await expect((await start()).act(customer, "carryOverAnswers")).rejects.toThrow("was revoked");
});

test("a direct customer with no subscription buys, which opens the renewal", async () => {
  const direct = await createDirectTenant();
  const { api } = direct.customer;
  const organisationId = direct.client.id;
  await expect(api.act("openRenewal", { organisationId })).rejects.toThrow("no certificate");
  await addCertificate(organisationId, 45);
  await expect(api.act("openRenewal", { organisationId })).rejects.toThrow(
    "no active subscription",
  );
  await api.act("buyProduct", orderInput({ handle: "cyber-essentials" }));
  const { projectId } = await api.act("openRenewal", { organisationId });
  expect(await api.rows("project", {})).toEqual([{ id: projectId }]);
  await expect(api.act("carryOverAnswers", { projectId })).rejects.toThrow("issued elsewhere");
});

test("the holder and its partner hear once that the window is open, unless it has begun", async () => {
  const [due, early, begun] = await Promise.all([createTenant(), createTenant(), createTenant()]);
  await addCertificate(due.client.id, 60);
  await addCertificate(early.client.id, 61);
  await addCertificate(begun.client.id, 60);
  await subscribe(begun.client.id);
  await begun.customer.api.act("openRenewal", { organisationId: begun.client.id });
  await runDaily("renewable-certificates");
  const heard = async ({ email }: TestUser) =>
    (await mailTo(email)).filter(({ event }) => event === "renewal.open").length;
  const people = [due.customer, due.board, due.partnerAdmin, early.customer, begun.customer];
  expect(await Promise.all(people.map(heard))).toEqual([1, 1, 1, 0, 0]);
});
