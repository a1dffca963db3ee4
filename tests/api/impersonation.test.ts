import { expect, test } from "vitest";
import { Api } from "../support/api.ts";
import { sql, sqlOne } from "../support/database.ts";
import { waitForMail } from "../support/mailbox.ts";
import { membershipOf, newContact } from "../support/organisations.ts";
import { type TestUser, createTenant, createUser } from "../support/tenants.ts";
import { admin, at, board, customer, partnerAdmin, tenant } from "./support/cast.ts";

const rival = await createTenant();
const DENIED = { code: "access-denied" };

const under = ({ token }: TestUser, grantId: string) =>
  new Api(token, { "x-gatehouse-impersonation": grantId });

async function actAs(user: { email: string }, by = partnerAdmin) {
  const input = { loginName: user.email, reason: "Helping by phone", minutes: "15" };
  const { grantId } = await by.api.act("startImpersonation", input);
  return { grantId, api: under(by, grantId) };
}

test("it has the user's role and reach, and nothing of the partner's", async () => {
  const { api } = await actAs(customer);
  expect(await api.rows("organisation", {})).toEqual([{ id: tenant.client.id }]);
  expect(await api.graphql("{ session { userId impersonatorName roles { role } } }")).toEqual({
    session: {
      userId: customer.id,
      impersonatorName: partnerAdmin.name,
      roles: [{ role: "customer" }],
    },
  });
});

test("the user is told, and the client sees who, why and until when", async () => {
  const { grantId } = await actAs(board, admin);
  expect((await waitForMail(board.email, "impersonation.started")).body).toContain(
    "Helping by phone",
  );
  const fields = "impersonator_name user_name reason";
  expect(await customer.api.rows("impersonation", { id: { _eq: grantId } }, fields)).toEqual([
    { impersonator_name: admin.name, user_name: board.name, reason: "Helping by phone" },
  ]);
});

test("a direct write and an action each record both people", async () => {
  const { api } = await actAs(customer);
  const project = await at("signed");
  const { message } = await api.graphql<{ message: { id: string; author_name: string } }>(
    `mutation { message: insert_project_message_one(object: { project_id: ${project.id}, body: "Hello" }) { id author_name } }`,
  );
  expect(message.author_name).toBe(`${partnerAdmin.name}, acting for ${customer.name}`);
  await api.act("submitSelfAssessment", { projectId: project.id });
  const entries = await sql(
    `select distinct actor_id, impersonator_id, cause from audit_entry
     where organisation_id = $1 and (entity_id = $2 or cause = 'submitSelfAssessment') order by cause`,
    [tenant.client.id, message.id],
  );
  const both = { actor_id: customer.id, impersonator_id: partnerAdmin.id };
  expect(entries).toEqual([
    { ...both, cause: "submitSelfAssessment" },
    { ...both, cause: null },
  ]);
});

test("another partner's user, staff, a colleague and a stranger all get one refusal", async () => {
  for (const user of [
    rival.customer,
    rival.partnerAdmin,
    admin,
    tenant.sales,
    { email: "no@one.test" },
  ]) {
    await expect(actAs(user)).rejects.toMatchObject({
      code: "not-found",
      message: "None of your clients' users signs in with that.",
    });
  }
});

test("a grant serves only whoever holds it", async () => {
  const { grantId } = await actAs(customer);
  const colleague = await createUser("partner-admin", tenant.partner.id);
  for (const user of [rival.partnerAdmin, colleague, admin, customer]) {
    await expect(under(user, grantId).rows("project", {})).rejects.toMatchObject(DENIED);
  }
  await expect(under(partnerAdmin, "' or 1=1").rows("project", {})).rejects.toMatchObject(DENIED);
});

test("it ends when stopped, when it runs out, and when the user loses the role", async () => {
  const stopped = await actAs(customer);
  await partnerAdmin.api.act("endImpersonation", { grantId: stopped.grantId });
  const expired = await actAs(customer);
  await sqlOne("update impersonation set ends_at = started_at where id = $1 returning id", [
    expired.grantId,
  ]);
  const leaver = await createUser("customer", tenant.client.id);
  const removed = await actAs(leaver);
  await customer.api.act("removeMember", await membershipOf(leaver));
  for (const { api } of [stopped, expired, removed]) {
    await expect(api.rows("project", {})).rejects.toMatchObject(DENIED);
  }
});

test("it cannot sign a declaration, or change who has access", async () => {
  const project = await at("answered");
  const signature = {
    projectId: project.id,
    signerName: "Dana Price",
    jobTitle: "Director",
    agreed: true,
    revision: await project.revision(),
  };
  await expect((await actAs(board)).api.act("signDeclaration", signature)).rejects.toThrow(
    "while acting",
  );
  const { api } = await actAs(customer);
  const colleague = { organisationId: tenant.client.id, ...newContact("board-member") };
  await expect(api.act("addMember", colleague)).rejects.toThrow("while acting");
  await expect(api.act("removeMember", await membershipOf(board))).rejects.toThrow("while acting");
});
