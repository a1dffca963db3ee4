import { describe, expect, test } from "vitest";
import {
  TO_DO_ORDER,
  type ToDoFilter,
  type ToDoItem,
  toDoExportPath,
  toDoWhere,
} from "#domain/to-do";
import { assessmentAt, today } from "../support/assessments.ts";
import { sql, sqlOne } from "../support/database.ts";
import { reportFindings, scanningProject } from "../support/findings.ts";
import { mailTo } from "../support/mailbox.ts";
import { FIXED, setStatus } from "../support/pen-remediation.ts";
import { penTestAt } from "../support/pen-test.ts";
import { securityAt } from "../support/security.ts";
import { stepsOf } from "../support/security-results.ts";
import { type TestUser, createTenant, createUser, learnerOf } from "../support/tenants.ts";
import { enrolledAt, inDays } from "../support/training.ts";
import { runDaily, waitForJobs } from "../support/waiting.ts";

const tenant = await createTenant();
const { client, customer, board, partnerAdmin } = tenant;
const organisationId = client.id;

const FIELDS = "id kind title findings owner_id owner_name due_on is_due_fixed";
const ORDER = TO_DO_ORDER.map(([column, direction]) => ({ [column]: direction }));

async function list(filter: ToDoFilter = {}, user = board): Promise<ToDoItem[]> {
  const where = toDoWhere(organisationId, filter, { userId: user.id, today: today() });
  const { items } = await user.api.graphql<{ items: ToDoItem[] }>(
    `query ($where: to_do_item_bool_exp!, $order: [to_do_item_order_by!]!) {
      items: to_do_item(where: $where, order_by: $order) { ${FIELDS} }
    }`,
    { where, order: ORDER },
  );
  return items;
}

async function first(filter: ToDoFilter): Promise<ToDoItem> {
  const [item] = await list(filter);
  if (!item) throw new Error(`Nothing matches ${JSON.stringify(filter)}`);
  return item;
}

const assign = (items: { id: string }[], owner: TestUser | null) =>
  customer.api.act("assignToDo", {
    organisationId,
    itemIds: items.map(({ id }) => id),
    ownerId: owner?.id,
  });
const reschedule = ({ id }: { id: string }, dueOn: string | null) =>
  customer.api.act("rescheduleToDo", { organisationId, itemId: id, dueOn });
const revision = () => board.api.rows("to_do_revision", {}, "revision");
const colleague = () => createUser("customer", organisationId);
const eventsOf = async ({ email }: TestUser) => (await mailTo(email)).map(({ event }) => event);

describe("a scan's findings", async () => {
  const projectId = await scanningProject(tenant);
  const upgrade = { title: "Old server", solution: "Upgrade it" };
  await reportFindings(
    projectId,
    [
      { title: "=Weak ciphers", severity: "medium" },
      { ...upgrade, host: "192.0.2.1" },
      { ...upgrade, host: "192.0.2.2" },
      { title: "A port is open", severity: "informational" },
    ],
    { at: new Date(`${inDays(-20)}T12:00:00Z`) },
  );
  await waitForJobs(projectId);
  const [urgent, medium] = [await first({ search: "old" }), await first({ search: "ciphers" })];

  test("are listed by fix, worst first, without the informational", async () => {
    expect(await list({ kind: "scan" })).toMatchObject([
      { title: "Old server", findings: 2, due_on: inDays(-6), is_due_fixed: true },
      { title: "=Weak ciphers", findings: 1, due_on: null, is_due_fixed: false },
    ]);
    expect(await board.api.rows("to_do_total", {}, "kind total overdue unassigned")).toEqual([
      { kind: "scan", total: 2, overdue: 1, unassigned: 2 },
    ]);
  });

  test("take a date only where the scheme sets none", async () => {
    await expect(reschedule(urgent, inDays(5))).rejects.toThrow("within 14 days");
    await expect(reschedule(medium, inDays(-1))).rejects.toThrow("has already passed");
    await expect(reschedule(medium, "soon")).rejects.toThrow("real date");
    const before = await revision();
    await reschedule(medium, inDays(2));
    expect(await list({ due: "soon" })).toMatchObject([{ id: medium.id, due_on: inDays(2) }]);
    expect(await revision()).not.toEqual(before);
  });

  test("cannot go to someone who cannot fix them", async () => {
    await expect(assign([urgent], board)).rejects.toThrow("is a board member");
    for (const other of [tenant.sales, await learnerOf(tenant)]) {
      await expect(assign([urgent], other)).rejects.toThrow("who can see this list");
    }
  });

  test("tell their owner once, remind them once, and are unassigned when they leave", async () => {
    const owner = await colleague();
    expect(await assign([urgent, medium], owner)).toEqual({ changed: 2 });
    expect(await assign([urgent, medium], owner)).toEqual({ changed: 0 });
    await runDaily("due-to-do-items");
    expect(await eventsOf(owner)).toEqual(["to-do.assigned", "to-do.due"]);
    expect(await list({ owner: "me" }, owner)).toHaveLength(2);

    const before = await revision();
    await sql("delete from membership where user_id = $1", [owner.id]);
    expect(await list({ owner: "none" })).toMatchObject([{ owner_id: null }, { owner_id: null }]);
    expect(await revision()).not.toEqual(before);
  });

  test("are exported as the page filters them, and as text", async () => {
    await assign([medium], partnerAdmin);
    const filters: ToDoFilter[] = [
      {},
      { owner: "none" },
      { owner: partnerAdmin.id },
      { due: "overdue" },
      { due: "soon" },
      { due: "none" },
      { search: "%" },
      { kind: "scan", search: "CIPHERS" },
    ];
    for (const filter of filters) {
      const csv = await (
        await board.api.fetch(toDoExportPath(organisationId, filter, "csv"))
      ).text();
      const exported = [...csv.matchAll(/fix=([\da-f-]+)/g)].map(([, id]) => id);
      expect(exported).toEqual((await list(filter)).map(({ id }) => id));
      expect(csv).not.toMatch(/^"?=/m);
    }
    const refused = await board.api.fetch(toDoExportPath(organisationId, { owner: "x" }, "xlsx"));
    expect(await refused.text()).toContain("owner must be");
  });

  test("leave once fixed, and then refuse a whole batch that names them", async () => {
    const found = await customer.api.rows<{ id: string }>("finding", { severity: { _eq: "high" } });
    const before = await revision();
    await setStatus(
      customer,
      found.map(({ id }) => id),
      FIXED,
    );
    await waitForJobs(projectId);
    expect(await revision()).not.toEqual(before);
    await expect(assign([urgent, medium], customer)).rejects.toThrow("1 of these 2 items");
    expect(await list({ kind: "scan" })).toMatchObject([{ owner_id: partnerAdmin.id }]);
  });
});

test("a question is listed once its mark is sent, and gives way to sending it back", async () => {
  const assessment = await assessmentAt("claimed", { tenant });
  await assessment.markAll({ "A7.1": "further_information_required" });
  expect(await list({ kind: "question" })).toEqual([]);
  await assessment.send();
  const questions = await list({ kind: "question" });
  expect(questions).toMatchObject([{ title: expect.stringMatching(/^A7\.1 /) }]);
  await expect(reschedule(await first({ kind: "question" }), inDays(30))).rejects.toThrow("scheme");

  await assessment.answer({ "A7.1": { text: "Our director approves each account in writing." } });
  expect(await list({ kind: "question" })).toMatchObject([
    { title: expect.stringContaining("send them back"), due_on: questions[0]?.due_on },
  ]);
  await assessment.signAndSubmit();
  expect(await list({ kind: "question" })).toEqual([]);
});

test("a pen test's finding is listed while published and open, and mail gives only its reference", async () => {
  const pen = await penTestAt("testing", { tenant });
  await pen.draft({ title: "Still a draft" });
  const id = await pen.published({ title: "Default password", severity: "high" });
  expect(await list({ kind: "pen-test" })).toMatchObject([{ id, title: "F-01 Default password" }]);
  const owner = await colleague();
  await assign([{ id }], owner);
  const mail = JSON.stringify(await mailTo(owner.email));
  expect(mail).toContain("F-01");
  expect(mail).not.toContain("Default password");
  await setStatus(customer, [id], FIXED);
  expect(await list({ kind: "pen-test" })).toEqual([]);
});

test("a roadmap step's owner and date are the roadmap's own", async () => {
  const assessment = await securityAt("freemium", "submitted", { tenant });
  const step = await first({ kind: "roadmap" });
  const atSource = async () => (await stepsOf(assessment)).find(({ id }) => id === step.id);
  await assessment.act(customer, "planRoadmapItem", { itemId: step.id, ownerName: "A supplier" });
  await reschedule(step, inDays(9));
  expect(await atSource()).toMatchObject({ owner_name: "A supplier", due_on: inDays(9) });

  const director = await createUser("board-member", organisationId);
  await assign([step], director);
  expect(await atSource()).toMatchObject({ owner_id: director.id, due_on: inDays(9) });
  expect(await eventsOf(director)).toEqual(["security-assessment.step-assigned"]);

  await assessment.act(customer, "tickRoadmapItem", { itemId: step.id, done: true });
  expect(await list({ owner: director.id })).toEqual([]);
});

test("a course stays with its learner, and its date is the enrolment's", async () => {
  const learner = await createUser("learner", organisationId);
  const { enrolmentId: id } = await enrolledAt("start", learner, { repeatsYearly: true });
  await expect(assign([{ id }], customer)).rejects.toThrow("is a course");
  await expect(reschedule({ id }, null)).rejects.toThrow("must have a due date");
  await expect(reschedule({ id }, inDays(800))).rejects.toThrow("within two years");
  await reschedule({ id }, inDays(3));
  const query = "select due_on::text, repeats_yearly from training_enrolment where id = $1";
  expect(await sqlOne(query, [id])).toEqual({ due_on: inDays(3), repeats_yearly: true });
  expect(await eventsOf(learner)).toContain("training.rescheduled");

  await customer.api.act("removeEnrolment", { enrolmentId: id });
  expect(await list({ kind: "training" })).toEqual([]);
});
