import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { plusDays, plusWorkingDays } from "#domain/common";
import { MAX_OPEN_REQUESTS } from "#domain/requests";
import { today } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { mailTo } from "../support/mailbox.ts";
import { QUESTION, ask, setAccountManager } from "../support/requests.ts";
import { type TestUser, createStaff, createTenant } from "../support/tenants.ts";

const admin = await createStaff("platform-admin");

async function seenBy({ api }: TestUser, id: string) {
  const fields = "status due_on owner_id messages(order_by: { position: asc }) { body }";
  return (await api.rows("account_request", { id: { _eq: id } }, fields))[0];
}

async function toldOf({ email }: TestUser, id: string): Promise<string[]> {
  const mail = (await mailTo(email)).filter(({ link_url }) => link_url.endsWith(`/requests/${id}`));
  return mail.map(({ event }) => event);
}

async function managedRequest() {
  const [tenant, manager] = await Promise.all([createTenant(), createStaff("auditor")]);
  await setAccountManager(tenant.client.id, manager);
  return { ...tenant, manager, requestId: await ask(tenant.customer) };
}

test("a request goes to the account manager, and each side hears from the other", async () => {
  const { customer, manager, requestId } = await managedRequest();
  const due_on = plusWorkingDays(today(), 5);
  expect(await seenBy(manager, requestId)).toEqual({
    status: "open",
    due_on,
    owner_id: manager.id,
    messages: [{ body: QUESTION.body }],
  });
  expect(await toldOf(admin, requestId)).toEqual([]);

  const overdue = plusDays(today(), -3);
  await sql("update account_request set due_on = $2 where id = $1", [requestId, overdue]);
  await customer.api.act("replyToRequest", { requestId, body: "Any news?" });
  expect(await seenBy(customer, requestId)).toMatchObject({ status: "open", due_on: overdue });
  await manager.api.act("replyToRequest", { requestId, body: "Yes, it does." });
  expect(await seenBy(customer, requestId)).toMatchObject({ status: "answered" });
  await manager.api.act("closeRequest", { requestId });
  await expect(customer.api.act("closeRequest", { requestId })).rejects.toThrow("already closed");
  await customer.api.act("replyToRequest", { requestId, body: "One more thing" });
  expect(await seenBy(manager, requestId)).toMatchObject({ status: "open", due_on });

  expect(await toldOf(customer, requestId)).toEqual(["request.replied", "request.closed"]);
  expect(await toldOf(manager, requestId)).toEqual([
    "request.raised",
    "request.replied",
    "request.replied",
  ]);
  const actors = await sql(
    "select distinct actor_id from audit_entry where entity_id = $1 and actor_id is not null",
    [requestId],
  );
  expect(actors).toHaveLength(2);
});

test("an unowned request goes to the platform admins, who take it or pass it on", async () => {
  const [{ partnerAdmin }, scheduler] = await Promise.all([
    createTenant(),
    createStaff("platform-resource-manager"),
  ]);
  const [requestId, answeredId] = [await ask(partnerAdmin), await ask(partnerAdmin)];
  expect(await toldOf(admin, requestId)).toEqual(["request.raised"]);
  expect(await seenBy(scheduler, requestId)).toBeUndefined();

  const assignTo = (owner: TestUser) =>
    admin.api.act("assignRequest", { requestId, ownerId: owner.id });
  await expect(assignTo(partnerAdmin)).rejects.toThrow("must be one of the firm's staff");
  await assignTo(admin);
  await expect(assignTo(admin)).rejects.toThrow("already has this");
  await assignTo(scheduler);
  expect(await toldOf(scheduler, requestId)).toEqual(["request.assigned"]);
  expect((await seenBy(scheduler, requestId))?.messages).toEqual([
    { body: QUESTION.body },
    { body: "took this request" },
    { body: `passed this request to ${scheduler.name}` },
  ]);

  await admin.api.act("replyToRequest", { requestId: answeredId, body: "Done" });
  expect(await seenBy(admin, answeredId)).toMatchObject({ owner_id: admin.id });
});

test.each([
  ["is deactivated", 'update "user" set deactivated_at = now() where id = $1'],
  ["loses their role", "delete from membership where user_id = $1"],
])("when an account manager %s, their requests are unowned", async (_, change) => {
  const { customer, manager, requestId } = await managedRequest();
  await sql(change, [manager.id]);
  for (const id of [requestId, await ask(customer)]) {
    expect(await seenBy(admin, id)).toMatchObject({ owner_id: null });
  }
});

test("a request is hidden from its partner, other tenants and other staff", async () => {
  const { partnerAdmin, sales, board, requestId } = await managedRequest();
  const partnersOwn = await ask(partnerAdmin);
  const otherAuditor = await createStaff("auditor");
  const barred: [TestUser, string][] = [
    [partnerAdmin, requestId],
    [(await createTenant()).customer, requestId],
    [otherAuditor, requestId],
    [board, partnersOwn],
    [sales, partnersOwn],
    [admin, randomUUID()],
  ];
  const notFound = { code: "not-found", message: "Request not found." };
  for (const [user, id] of barred) {
    expect(await seenBy(user, id)).toBeUndefined();
    const { api } = user;
    expect(await api.rows("account_request_message", { request_id: { _eq: id } })).toEqual([]);
    const reply = api.act("replyToRequest", { requestId: id, body: "Hello" });
    await expect(reply).rejects.toMatchObject(notFound);
    await expect(api.act("closeRequest", { requestId: id })).rejects.toMatchObject(notFound);
  }
  const take = { requestId, ownerId: otherAuditor.id };
  await expect(otherAuditor.api.act("assignRequest", take)).rejects.toMatchObject(notFound);
  await expect(board.api.act("assignRequest", take)).rejects.toThrow("not found in type");
  await expect(ask(admin)).rejects.toThrow("not found in type");
  expect(await seenBy(board, requestId)).toBeDefined();
  expect(await seenBy(sales, await ask(sales))).toBeDefined();
});

test("bad input is named, and open requests are limited", async () => {
  const { customer, requestId } = await managedRequest();
  await expect(ask(customer, { kind: "refund" })).rejects.toThrow("kind: Please select an option");
  await expect(ask(customer, { subject: "a\nb" })).rejects.toThrow("Keep this to one line");
  await expect(ask(customer, { body: "x".repeat(2001) })).rejects.toThrow("no more than 2000");
  await sql(
    `insert into account_request
     select (jsonb_populate_record(request, jsonb_build_object('id', gen_random_uuid()))).*
     from account_request request, generate_series(2, $2) where id = $1`,
    [requestId, MAX_OPEN_REQUESTS],
  );
  await expect(ask(customer)).rejects.toThrow("already have 50 requests");
  await customer.api.act("closeRequest", { requestId });
  await ask(customer);
});
