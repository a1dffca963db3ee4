import { expect, test } from "vitest";
import { transact } from "#actions/common";
import { reviewFindings } from "#actions/findings";
import { retestItems } from "#actions/pen-remediation";
import { advance } from "#actions/projects";
import { plusDays } from "#domain/common";
import { type PenFindingFilter, penExportPath } from "#domain/pen-remediation";
import { REASON, today } from "../support/assessments.ts";
import { sql, sqlOne } from "../support/database.ts";
import { mailTo } from "../support/mailbox.ts";
import { FIXED, attachToVerdict, setStatus, verdictOn } from "../support/pen-remediation.ts";
import { FINDING, type Pen, penTestAt } from "../support/pen-test.ts";
import { borrowedRuntime } from "../support/service.ts";
import { type TestUser, createStaff } from "../support/tenants.ts";
import { waitForJobs } from "../support/waiting.ts";
import { admin, auditor, board, customer, scheduler, tenant } from "./support/cast.ts";

const colleague = await createStaff("auditor");
const ACCEPTED = { status: "Mitigated", accepted_reason: REASON, accepted_until: today() };

const testing = () => penTestAt("testing", { tenant, auditor, colleague });
const running = await testing();

const standing = (id: string) => sqlOne("select * from finding where id = $1", [id]);
const roundOf = ({ id }: Pen) => sqlOne("select * from pen_test where project_id = $1", [id]);

/** The mail that led a user to one of a test's pages. */
async function mailOn(pen: Pen, user: TestUser, page: string) {
  await waitForJobs(pen.id);
  const all = await mailTo(user.email);
  return all.filter(({ link_url }) => link_url.endsWith(`/tests/${pen.id}${page}`));
}

async function subjectsOn(pen: Pen, user: TestUser, findingId: string) {
  return (await mailOn(pen, user, `/findings/${findingId}`)).map(({ subject }) => subject);
}

function reviewInDays({ id }: Pen, days: number) {
  const now = new Date(`${plusDays(today(), days)}T12:00:00Z`);
  return transact(borrowedRuntime(), { cause: "test", now }, (context) =>
    reviewFindings.run(context, { projectId: id }),
  );
}

async function beginRetest(pen: Pen, findingIds: string[]) {
  await pen.act(customer, "requestRetest", { findingIds });
  await pen.book(auditor, colleague);
  await pen.authorise();
  await pen.begin();
}

test("a fix is rechecked during the test, and a reopening undoes the verification", async () => {
  const findingId = await running.published();
  const ask = () => running.act(customer, "askForRecheck", { findingId });
  await expect(ask()).rejects.toThrow("Mark the finding as fixed first");
  await setStatus(customer, [findingId], FIXED);
  await ask();
  await expect(ask()).rejects.toThrow("already been asked");
  expect(await standing(findingId)).toMatchObject({ verified_at: null });

  await running.act(auditor, "recordVerdict", verdictOn(findingId));
  const verified = { verified_at: expect.any(Date), recheck_asked_at: null };
  expect(await standing(findingId)).toMatchObject(verified);
  expect((await subjectsOn(running, colleague, findingId)).sort()).toEqual([
    expect.stringContaining("marked as fixed"),
    expect.stringContaining("please recheck"),
  ]);
  expect(await subjectsOn(running, customer, findingId)).toEqual([
    expect.stringContaining("confirmed as fixed"),
  ]);

  await setStatus(customer, [findingId], { status: "Open" });
  await setStatus(customer, [findingId], FIXED);
  expect(await standing(findingId)).toMatchObject({ verified_at: null });
  const history = await board.api.rows("finding_status_history", {
    finding_id: { _eq: findingId },
  });
  expect(history).toHaveLength(4);
});

test("a client cannot verify its own fix", async () => {
  const claim = setStatus(customer, [await running.published()], { verified_at: today() });
  await expect(claim).rejects.toThrow("verified_at");
});

test("of two verdicts at once, one is refused until its author has seen the other", async () => {
  const findingId = await running.published();
  const results = await Promise.allSettled(
    [auditor, colleague].map((tester) =>
      running.act(tester, "recordVerdict", verdictOn(findingId)),
    ),
  );
  const refusals = results.flatMap((each) => (each.status === "rejected" ? each.reason : []));
  expect(refusals.map(String)).toEqual([expect.stringContaining("recorded a verdict first")]);
  await running.act(colleague, "recordVerdict", verdictOn(findingId, "Open", 1));
  expect(await standing(findingId)).toMatchObject({ status: "Open", verified_at: null });
});

test("a verdict's evidence is withheld until it is recorded, and belongs to its finding", async () => {
  const [findingId, otherId] = [await running.published(), await running.published()];
  const attach = async (): Promise<string> =>
    (await (await attachToVerdict(auditor.api, running, findingId)).json()).fileId;
  const [kept, dropped] = [await attach(), await attach()];
  const download = async (user: TestUser, id: string) =>
    (await user.api.fetch(`/api/files/${id}`)).status;
  const record = (id: string) =>
    running.act(auditor, "recordVerdict", { ...verdictOn(id), fileIds: [kept] });

  await expect(record(otherId)).rejects.toThrow("A file was not found");
  expect(await download(customer, kept)).toBe(404);
  await record(findingId);
  expect(await download(customer, kept)).toBe(200);
  expect(await download(auditor, dropped)).toBe(404);
  expect((await attachToVerdict(auditor.api, running, findingId, "Tool.exe")).status).toBe(400);
});

test("a finding whose status has changed cannot be withdrawn, so its history is kept", async () => {
  const [claimed, rechecked] = [await running.published(), await running.published()];
  await setStatus(customer, [claimed], FIXED);
  await setStatus(customer, [claimed], { status: "Open" });
  await running.act(auditor, "recordVerdict", verdictOn(rechecked, "Open"));
  for (const findingId of [claimed, rechecked]) {
    const withdrawal = running.act(auditor, "withdrawFinding", { findingId, reason: REASON });
    await expect(withdrawal).rejects.toThrow("status history");
  }
  const removal = sql("delete from pen_verdict where finding_id = $1", [rechecked]);
  await expect(removal).rejects.toThrow();
});

test("a recheck is testing, so it needs an authorisation that is in force", async () => {
  const pen = await testing();
  const findingId = await pen.published();
  await setStatus(customer, [findingId], FIXED);
  async function expectRefusal(cause: string) {
    await expect(pen.act(customer, "askForRecheck", { findingId })).rejects.toThrow(cause);
    await expect(pen.act(auditor, "recordVerdict", verdictOn(findingId))).rejects.toThrow(cause);
  }
  await sql("update pen_test set last_day = last_day - 2 where project_id = $1", [pen.id]);
  await expectRefusal("The booked days ended");
  await pen.act(board, "withdrawAuthorisation", { reason: REASON });
  await expectRefusal("No signed authorisation");
});

test("a thread is on published findings only, and its words stay out of mail", async () => {
  const findingId = await running.published();
  const body = "<b>Is the password hunter2?</b>";
  const comment = (user: TestUser, id = findingId) =>
    running.act(user, "commentOnFinding", { findingId: id, body });
  await comment(board);
  const where = { finding_id: { _eq: findingId } };
  expect(await auditor.api.rows("pen_finding_comment", where, "body author_name")).toEqual([
    { body, author_name: board.name },
  ]);
  const mail = await mailOn(running, auditor, `/findings/${findingId}`);
  expect(mail).toHaveLength(1);
  expect(JSON.stringify(mail)).not.toMatch(/hunter2|SQL injection/);

  await expect(comment(customer, await running.draft())).rejects.toThrow("Finding not found");
  await expect(comment(await createStaff("auditor"))).rejects.toThrow("Only an assigned tester");
});

test("the export follows the filters, guards formulas and holds no draft", async () => {
  const title = "=Exported";
  const first = await running.published({ title, severity: "low" });
  await running.published({ title: "Exported too", severity: "high" });
  await running.draft({ title: "Exported never" });
  await setStatus(customer, [first], FIXED);
  const titles = async (filter: PenFindingFilter) => {
    const reply = await board.api.fetch(
      penExportPath(running.id, { search: "exported", ...filter }),
    );
    return (await reply.text()).match(/[^"]*Exported[^"]*/g);
  };
  expect(await titles({})).toEqual(["Exported too", "'=Exported"]);
  expect(await titles({ status: "unverified" })).toEqual(["'=Exported"]);
  expect(await titles({ status: "verified" })).toBeNull();
  expect(await titles({ severity: "critical,high" })).toEqual(["Exported too"]);
  expect((await board.api.fetch(penExportPath(running.id, { severity: "x" }))).status).toBe(400);
});

test("changes made together bring one mail, and an acceptance ends unless the test is cancelled", async () => {
  const pen = await testing();
  const [first, second] = [await pen.published(), await pen.published()];
  await setStatus(customer, [first, second], ACCEPTED);
  expect(await mailOn(pen, auditor, "/findings")).toMatchObject([
    { body: expect.stringContaining("F-01 and F-02 accepted until") },
  ]);

  const changes = { ...pen.where, activity_type: { _eq: "finding-status" } };
  expect(await board.api.rows("project_activity", changes, "actor_name")).toEqual([
    { actor_name: customer.name },
  ]);

  await setStatus(customer, [second], { accepted_until: plusDays(today(), 30) });
  // Past the scanners' 14 days too, of which a penetration test hears nothing.
  await reviewInDays(pen, 20);
  expect(await standing(first)).toMatchObject({ status: "Open" });
  expect(await subjectsOn(pen, customer, first)).toEqual([
    expect.stringContaining("F-01 reopened, as the acceptance ended"),
  ]);
  expect(await subjectsOn(pen, auditor, first)).toEqual([]);
  expect(JSON.stringify(await mailTo(customer.email))).not.toContain("overdue");

  await pen.within((context, { project }) => advance(context, project, "cancelled"));
  await reviewInDays(pen, 40);
  expect(await standing(second)).toMatchObject({ status: "Mitigated" });
  expect(await setStatus(customer, [first], FIXED)).toBe(0);
});

test("a retest keeps the earlier, claimed and present status, round after round", async () => {
  const pen = await testing();
  const [fixed, accepted, leftOut] = [
    await pen.published(),
    await pen.published({ severity: "low" }),
    await pen.published(),
  ];
  await setStatus(customer, [accepted], ACCEPTED);
  await pen.finish();
  await setStatus(customer, [fixed], FIXED);
  const request = (findingIds: string[]) => pen.act(customer, "requestRetest", { findingIds });
  await expect(request([])).rejects.toThrow("at least one");
  await expect(request([fixed, await running.published()])).rejects.toThrow("Finding not found");
  await expect(pen.act(customer, "askForRecheck", { findingId: fixed })).rejects.toThrow("retest");

  await beginRetest(pen, [accepted, fixed, fixed]);
  const record = (id: string, status?: string) =>
    pen.act(auditor, "recordVerdict", verdictOn(id, status));
  await expect(record(leftOut)).rejects.toThrow("does not cover");
  await record(fixed);
  await record(accepted, "Open");
  expect(await standing(accepted)).toMatchObject({ status: "Mitigated" });
  expect(await pen.within(retestItems)).toMatchObject([
    {
      title: FINDING.title,
      previousStatus: "Open",
      claimedStatus: "Remediated",
      status: "Remediated",
      testerName: auditor.name,
    },
    { previousStatus: "Mitigated", claimedStatus: "Mitigated", status: "Open" },
  ]);

  await pen.finish();
  await setStatus(customer, [fixed], { status: "Open" });
  await request([fixed]);
  expect(await pen.within(retestItems)).toMatchObject([
    { previousStatus: "Remediated", claimedStatus: "Open", status: null },
  ]);
  await pen.act(customer, "withdrawRetest", { reason: REASON });
  expect(await pen.stage()).toBe("retest-complete");
});

test("withdrawing a retest frees its days and leaves the test as it was", async () => {
  const pen = await penTestAt("testing", { tenant, auditor });
  const findingIds = [await pen.published()];
  await pen.finish();
  const before = await roundOf(pen);
  await pen.act(customer, "requestRetest", { findingIds, note: "Deployed on Monday." });
  const subjects = (await mailTo(scheduler.email)).map(({ subject }) => subject);
  expect(subjects).toContain(`${tenant.client.name}: a retest is requested`);
  await pen.book(colleague);
  await pen.authorise();

  await pen.act(customer, "withdrawRetest", { reason: REASON });
  expect(await pen.stage()).toBe("results");
  expect(await roundOf(pen)).toEqual(before);
  expect(await customer.api.rows("pen_tester", pen.where, "name")).toEqual([
    { name: auditor.name },
  ]);
  const kept = "select from calendar_entry where project_id = $1 and cancelled_at is null";
  expect(await sql(kept, [pen.id])).toHaveLength(1);
  expect(JSON.stringify(await mailOn(pen, colleague, ""))).toContain("the retest is withdrawn");

  // The old signature does not cover a new request for the same round and days.
  await pen.act(customer, "requestRetest", { findingIds });
  await pen.book(colleague);
  expect(await roundOf(pen)).toMatchObject({ round: 2, is_authorised: false });
});

test("the firm closes a retest that cannot be finished, with no invented verdict", async () => {
  const pen = await testing();
  const findingIds = [await pen.published()];
  await pen.finish();
  await beginRetest(pen, findingIds);
  await pen.act(board, "withdrawAuthorisation", { reason: REASON });
  await expect(pen.act(customer, "closePenTest")).rejects.toThrow("ask the firm");
  await pen.act(admin, "closePenTest");
  expect(await pen.stage()).toBe("completed");
  expect(await setStatus(customer, findingIds, FIXED)).toBe(1);
});
