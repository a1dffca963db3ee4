import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { transact } from "#actions/common";
import { notify } from "#actions/notifications";
import { IMPERSONATION_HEADER, type Role } from "#domain/tenancy";
import { Api } from "../support/api.ts";
import { assessmentAt } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { mailTo } from "../support/mailbox.ts";
import { type TestUser, createStaff, createTenant, createUser } from "../support/tenants.ts";
import { announce, newsFor } from "./support/news.ts";
import { idleService } from "./support/service.ts";

const UNREAD = { read_at: { _is_null: true } };

const itemsOf = (api: Api, where = {}) =>
  api.rows<{ id: string; subject: string }>("inbox_item", where, "id subject");
const subjectsOf = async (api: Api, where = {}) =>
  (await itemsOf(api, where)).map(({ subject }) => subject);

async function alsoAs(user: TestUser, role: Role, organisationId: string): Promise<TestUser> {
  await sql("insert into membership (user_id, organisation_id, role) values ($1, $2, $3)", [
    user.id,
    organisationId,
    role,
  ]);
  const headers = { "x-hasura-role": role, "x-hasura-organisation-id": organisationId };
  return { ...user, role, organisationId, api: new Api(user.token, headers) };
}

test("an item is its user's alone, to read and to mark", async () => {
  const { customer, client, partnerAdmin } = await createTenant();
  const subject = await announce(newsFor(customer));
  const [item] = await itemsOf(customer.api);
  expect(item?.subject).toBe(subject);

  const itemId = item?.id ?? "";
  const colleague = await createUser("customer", client.id);
  for (const { api } of [colleague, partnerAdmin, await createStaff("platform-admin")]) {
    expect(await itemsOf(api, { id: { _eq: itemId } })).toEqual([]);
    await expect(api.act("markNotificationRead", { itemId })).rejects.toThrow("not found");
    await api.act("markAllNotificationsRead", {});
  }
  expect(await subjectsOf(customer.api, UNREAD)).toEqual([subject]);

  const later = await announce(newsFor(customer));
  await customer.api.act("markNotificationRead", { itemId });
  expect(await subjectsOf(customer.api, UNREAD)).toEqual([later]);
  expect(await customer.api.act("markAllNotificationsRead", {})).toEqual({ marked: 1 });
  expect(await subjectsOf(customer.api, UNREAD)).toEqual([]);
});

test("each role and each organisation has an inbox of its own", async () => {
  const [{ customer, client }, other] = [await createTenant(), await createTenant()];
  const director = await alsoAs(customer, "board-member", client.id);
  const elsewhere = await alsoAs(customer, "customer", other.client.id);
  await announce(newsFor(customer));
  await customer.api.act("markAllNotificationsRead", {});
  for (const self of [director, elsewhere]) {
    const subject = await announce(newsFor(self));
    expect(await customer.api.act("markAllNotificationsRead", {})).toEqual({ marked: 0 });
    expect(await subjectsOf(self.api)).toEqual([subject]);
  }
  expect(await subjectsOf(customer.api)).toHaveLength(1);
});

test("someone told in two roles, twice over, has one mail and an item in each role", async () => {
  const { customer, client } = await createTenant();
  const director = await alsoAs(customer, "board-member", client.id);
  const to = [...newsFor(customer).to, ...newsFor(director).to];
  const news = newsFor(customer, { id: randomUUID(), to });
  await announce(news);
  await announce(news);
  expect(await mailTo(customer.email)).toHaveLength(1);
  for (const { api } of [customer, director]) expect(await subjectsOf(api)).toEqual([news.subject]);
});

test("an impersonator sees that role's inbox alone, and cannot mark it or mute it", async () => {
  const [{ customer, partnerAdmin }, other] = [await createTenant(), await createTenant()];
  await announce(newsFor(await alsoAs(customer, "customer", other.client.id)));
  await announce(newsFor(partnerAdmin));
  const { grantId } = await partnerAdmin.api.act("startImpersonation", {
    loginName: customer.email,
    reason: "Helping out",
    minutes: "15",
  });
  const acting = new Api(partnerAdmin.token, { [IMPERSONATION_HEADER]: grantId });
  const items = await itemsOf(acting);
  expect(items.map(({ subject }) => subject)).toEqual([`${partnerAdmin.name} is acting for you`]);
  for (const attempt of [
    () => acting.act("markNotificationRead", { itemId: items[0]?.id ?? "" }),
    () => acting.act("markAllNotificationsRead", {}),
    () => acting.act("setMyNotification", { name: "projects", enable: false }),
  ]) {
    await expect(attempt()).rejects.toThrow("while acting as someone else");
  }
});

test("news of a client leaves its old partner's inbox when it moves", async () => {
  const [{ partnerAdmin, client }, next] = [await createTenant(), await createTenant()];
  const subject = await announce(newsFor(partnerAdmin, { organisationId: client.id }));
  expect(await subjectsOf(partnerAdmin.api)).toEqual([subject]);
  const admin = await createStaff("platform-admin");
  const move = { organisationId: client.id, partner: next.partner.id, reason: "They asked" };
  await admin.api.act("moveClient", move);
  expect(await subjectsOf(partnerAdmin.api)).toEqual([
    `${client.name} has moved to another partner`,
  ]);
  expect(await subjectsOf(next.partnerAdmin.api)).not.toContain(subject);
});

test("an auditor sees news of a client only while it has work open to them", async () => {
  const { auditor, tenant, id } = await assessmentAt("started");
  const about = { organisation_id: { _eq: tenant.client.id } };
  const subject = await announce(newsFor(auditor, { organisationId: tenant.client.id }));
  expect(await subjectsOf(auditor.api, about)).toEqual([]);
  await sql("update project set audited_by = $1 where id = $2", [auditor.id, id]);
  expect(await subjectsOf(auditor.api, about)).toEqual([subject]);
});

test("a deactivated user gets nothing, by role or by address", async () => {
  const { customer } = await createTenant();
  await sql(`update "user" set deactivated_at = now() where id = $1`, [customer.id]);
  const byAddress = { name: customer.name, email: customer.email, path: "/home" };
  await announce(newsFor(customer, { to: [...newsFor(customer).to, byAddress] }));
  expect(await mailTo(customer.email)).toEqual([]);
  expect(await sql("select from inbox_item where user_id = $1", [customer.id])).toEqual([]);
});

test("someone who has not been invited gets no mail, and finds the news waiting", async () => {
  const { customer } = await createTenant();
  await sql(`update "user" set activated_at = null where id = $1`, [customer.id]);
  const subject = await announce(newsFor(customer));
  expect(await mailTo(customer.email)).toEqual([]);
  expect(await subjectsOf(customer.api)).toEqual([subject]);
});

test("a secret link is mailed, and stays out of the inbox", async () => {
  const { customer } = await createTenant();
  await announce(newsFor(customer, { secret: true }));
  expect(await mailTo(customer.email)).toHaveLength(1);
  expect(await subjectsOf(customer.api)).toEqual([]);
});

test("nobody is told of what was rolled back", async () => {
  const { customer } = await createTenant();
  const failing = transact(idleService().runtime, { cause: "test" }, async (context) => {
    await notify(context, newsFor(customer));
    throw new Error("A later step failed");
  });
  await expect(failing).rejects.toThrow("A later step failed");
  expect([await mailTo(customer.email), await subjectsOf(customer.api)]).toEqual([[], []]);
});
