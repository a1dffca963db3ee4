import { describe, expect, test } from "vitest";
import { Api } from "../support/api.ts";
import { assessmentAt } from "../support/assessments.ts";
import { sql, sqlOne } from "../support/database.ts";
import { mailTo, waitForMail } from "../support/mailbox.ts";
import { newClient, newContact, newPartner } from "../support/organisations.ts";
import { type TestUser, createTenant, uniqueWord } from "../support/tenants.ts";
import { waitForJobs } from "../support/waiting.ts";
import { admin, auditor, partnerAdmin, tenant } from "./support/cast.ts";

const byId = (id: unknown) => ({ id: { _eq: id } });
const named = (name: string) => sql("select from organisation where name = $1", [name]);

const newCustomer = (partner: string) => ({
  type: "customer",
  partner,
  organization: `Client ${uniqueWord()}`,
  industry: "Retail",
  numberOfEmployees: "007",
  domain: "Example.TEST",
  salesRep: admin.id,
});

describe("adding", () => {
  test("a partner comes with its terms and an invited admin", async () => {
    const form = newPartner(auditor.id);
    const { organisationId } = await admin.api.act("createEndClient", form);
    const fields = "tier account_manager { id } summary { org_user_count client_count }";
    expect(await admin.api.rows("organisation", byId(organisationId), fields)).toEqual([
      {
        tier: "tier-2",
        account_manager: { id: auditor.id },
        summary: { org_user_count: 1, client_count: 0 },
      },
    ]);
    expect((await waitForMail(form.contactEmail)).event).toBe("account.invited");
  });

  test("a reseller's client needs no user, but a direct one does, whatever the sender says", async () => {
    const { organisationId } = await admin.api.act(
      "createEndClient",
      newCustomer(tenant.partner.id),
    );
    expect(
      await partnerAdmin.api.rows("organisation", byId(organisationId), "domain no_of_employee"),
    ).toEqual([{ domain: "example.test", no_of_employee: 7 }]);
    const direct = await sqlOne<{ id: string }>("select id from organisation where direct");
    await expect(admin.api.act("createEndClient", newCustomer(direct.id))).rejects.toThrow(
      "Contact Name is required",
    );
  });

  test("the firm has one direct partner", async () => {
    const form = { ...newPartner(admin.id), direct: true };
    await expect(admin.api.act("createEndClient", form)).rejects.toThrow("already has its own");
  });

  test("the server gives the form's messages", async () => {
    const form = { ...newClient(), organization: "A & B", postcode: "!" };
    await expect(partnerAdmin.api.act("createPartnerClient", form)).rejects.toMatchObject({
      code: "invalid-input",
      message: expect.stringMatching(
        /(?=.*Invalid characters: & not allowed\.)(?=.*Invalid postal code)/,
      ),
    });
  });

  test("a sales rep is one of the staff, and a partner is a partner", async () => {
    await expect(admin.api.act("createEndClient", newPartner(partnerAdmin.id))).rejects.toThrow(
      "firm's staff",
    );
    await expect(admin.api.act("createEndClient", newCustomer(tenant.client.id))).rejects.toThrow(
      "is not a partner",
    );
  });

  test("a double click adds one client, and another partner may use the name", async () => {
    const form = newClient();
    const add = (by: TestUser) =>
      by.api.act("createPartnerClient", { ...newClient(), organization: form.organization });
    const results = await Promise.allSettled([add(partnerAdmin), add(partnerAdmin)]);
    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    await add((await createTenant()).partnerAdmin);
    expect(await named(form.organization)).toHaveLength(2);
  });

  test("a refused user leaves no organisation behind, and the form can be sent again", async () => {
    const form = newClient();
    const taken = { ...form, contactEmail: (await createTenant()).customer.email };
    await expect(partnerAdmin.api.act("createPartnerClient", taken)).rejects.toThrow(
      "already has an account",
    );
    expect(await named(form.organization)).toEqual([]);
    await partnerAdmin.api.act("createPartnerClient", form);
    expect(await named(form.organization)).toHaveLength(1);
  });
});

describe("changing", () => {
  test("a detail that is left out stays, and a blank one is cleared", async () => {
    const { customer, client } = await createTenant();
    const base = { organisationId: client.id, organization: client.name };
    await customer.api.act("updateOrganisation", {
      ...base,
      city: "Łódź",
      numberOfEmployees: "5",
      domain: "a.test",
    });
    await customer.api.graphql(`mutation {
      updateOrganisation(organisationId: "${client.id}", organization: "${client.name}", domain: "") {
        organisationId
      }
    }`);
    expect(await customer.api.rows("organisation", {}, "city no_of_employee domain")).toEqual([
      { city: "Łódź", no_of_employee: 5, domain: null },
    ]);
    const renamed = { ...base, organization: "Another" };
    await expect(customer.api.act("updateOrganisation", renamed)).rejects.toThrow(
      "Ask your account manager",
    );
  });

  test.each(["ORG_STATE_INACTIVE", "ORG_STATE_REMOVED"])(
    "%s blocks its users until it is undone",
    async (state) => {
      const { customer, client, partnerAdmin: owner } = await createTenant();
      const session = () => customer.api.graphql("{ session { isBlocked } }");
      await owner.api.act("setOrganisationState", { organisationId: client.id, state });
      expect(await session()).toEqual({ session: { isBlocked: true } });
      await expect(customer.api.rows("project", {})).rejects.toMatchObject({
        code: "validation-failed",
      });
      const project = { organisationId: client.id, projectTypeId: "cyber-essentials", name: "New" };
      await expect(owner.api.act("createProject", project)).rejects.toThrow("not active");
      await owner.api.act("setOrganisationState", {
        organisationId: client.id,
        state: "ORG_STATE_ACTIVE",
      });
      expect(await session()).toEqual({ session: { isBlocked: false } });
    },
  );

  test("a partner cannot undo the firm's block, or change its own state", async () => {
    const { client, partner, partnerAdmin: owner } = await createTenant();
    const set = (by: TestUser, organisationId: string, state: string) =>
      by.api.act("setOrganisationState", { organisationId, state });
    await set(admin, client.id, "ORG_STATE_INACTIVE");
    await expect(set(owner, client.id, "ORG_STATE_ACTIVE")).rejects.toThrow("The firm has blocked");
    await expect(set(owner, partner.id, "ORG_STATE_INACTIVE")).rejects.toThrow("your own");
    await expect(set(admin, partner.id, "ORG_STATE_REMOVED")).rejects.toThrow("still has 1 client");
    await expect(set(admin, admin.organisationId, "ORG_STATE_INACTIVE")).rejects.toThrow(
      "firm itself",
    );
  });
});

test("a moved client takes its history, and the old partner keeps no way in", async () => {
  const [old, next] = [await createTenant(), await createTenant()];
  const organisationId = old.client.id;
  const certified = await assessmentAt("certified", { tenant: old, auditor });
  await waitForJobs(certified.id);
  const given = {
    ...newContact("board-member"),
    access: "password",
    contactPassword: "Given-to-you-1",
  };
  await old.partnerAdmin.api.act("addMember", { organisationId, ...given });
  const insider = { ...newContact("customer"), contactEmail: old.sales.email };
  await old.partnerAdmin.api.act("addMember", { organisationId, ...insider });
  const acting = { loginName: old.customer.email, reason: "Helping", minutes: "60" };
  const { grantId } = await old.partnerAdmin.api.act("startImpersonation", acting);

  await admin.api.act("moveClient", {
    organisationId,
    partner: next.partner.id,
    reason: "Asked to",
  });

  const theirs = { organisation_id: { _eq: organisationId } };
  for (const table of [
    "project",
    "certificate",
    "file",
    "ce_project_answer",
    "member",
    "inbox_item",
  ]) {
    expect(await old.partnerAdmin.api.rows(table, theirs), table).toEqual([]);
    expect(await next.partnerAdmin.api.rows(table, theirs), table).not.toEqual([]);
  }
  for (const side of [
    new Api(old.partnerAdmin.token, { "x-gatehouse-impersonation": grantId }),
    new Api(old.sales.token, { "x-hasura-role": "customer" }),
  ]) {
    await expect(side.rows("project", {})).rejects.toMatchObject({ code: "access-denied" });
  }
  expect((await mailTo(given.contactEmail)).map(({ event }) => event)).toEqual(["account.invited"]);
  expect(await old.customer.api.rows("project", {}, "partner_organisation_id")).toEqual([
    { partner_organisation_id: next.partner.id },
  ]);
  expect((await waitForMail(old.partnerAdmin.email, "organisation.moved")).subject).toContain(
    "has moved",
  );
});
