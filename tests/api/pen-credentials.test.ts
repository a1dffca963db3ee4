import { describe, expect, test, vi } from "vitest";
import { perform } from "#actions";
import { type Vault, transact } from "#actions/common";
import { revealCredential } from "#actions/pen-credentials";
import { LONGEST_SECRET, MOST_CREDENTIALS } from "#domain/pen-credentials";
import { CLOSED_STAGES } from "#domain/pen-test";
import { RESULT_READERS } from "#domain/tenancy";
import { policy } from "../../hasura/policy/index.ts";
import { stranger } from "../support/api.ts";
import { sql } from "../support/database.ts";
import { mailTo } from "../support/mailbox.ts";
import {
  credentialRow,
  enterStage,
  give,
  inPerson,
  newValue,
  reveal,
  tablesHolding,
} from "../support/pen-credentials.ts";
import { penTestAt } from "../support/pen-test.ts";
import { borrowedRuntime } from "../support/service.ts";
import { type TestUser, createStaff, createTenant, uniqueWord } from "../support/tenants.ts";
import { waitForJobs } from "../support/waiting.ts";
import { admin, auditor, board, customer, partnerAdmin, peopleOf, tenant } from "./support/cast.ts";

const tester = await inPerson(auditor);
const authorised = () => penTestAt("authorised", { tenant, auditor });

function callerOf({ id, role, organisationId }: TestUser) {
  return { userId: id, role, organisationId, reach: [organisationId] };
}

async function refusal(request: Promise<Response>): Promise<string> {
  const reply = await request;
  return `${reply.status} ${(await reply.json()).message}`;
}

test("a tester gets back exactly what was given, and the client sees each reveal", async () => {
  const pen = await penTestAt("authorised", { auditor });
  const owner = pen.tenant.customer;
  const marker = uniqueWord();
  const id = await give(pen, newValue(marker));
  for (const reply of [await reveal(tester, pen, id), await reveal(tester, pen, id)]) {
    expect(await reply.json()).toEqual(newValue(marker));
    expect(reply.headers.get("cache-control")).toBe("no-store");
  }
  const seen = { label: "Staging admin", tester_name: auditor.name };
  expect(await owner.api.rows("pen_credential_reveal", pen.where, "label tester_name")).toEqual([
    seen,
    seen,
  ]);
  const entries = await sql(
    "select actor_id, cause from audit_entry where entity = 'pen_credential_reveal' and organisation_id = $1",
    [pen.tenant.client.id],
  );
  expect(entries).toEqual(Array(2).fill({ actor_id: auditor.id, cause: "revealCredential" }));

  const jobs = "graphile_worker._private_jobs";
  expect(await tablesHolding(marker, [jobs])).toEqual([]);
  await waitForJobs(pen.id);
  const told = (await mailTo(owner.email)).filter(({ subject }) => subject.includes("revealed"));
  expect(told).toHaveLength(1);
  const records = ["audit_entry", "mail", "project_activity", "error_tracking"];
  const stores = ["pen_credential", "pen_credential_reveal", "private.secret"];
  expect(await tablesHolding(marker, [...records, ...stores])).toEqual([]);
});

test("blocking a client ends its authorisation and credentials for good", async () => {
  const pen = await penTestAt("authorised", { auditor });
  const id = await give(pen);
  const organisationId = pen.tenant.client.id;
  await admin.api.act("setOrganisationState", { organisationId, state: "ORG_STATE_INACTIVE" });
  expect((await reveal(tester, pen, id)).status).toBe(409);
  await waitForJobs(pen.id);
  await admin.api.act("setOrganisationState", { organisationId, state: "ORG_STATE_ACTIVE" });

  expect(await credentialRow(id)).toMatchObject({ is_in_postgres: false });
  expect(await pen.tenant.customer.api.rows("pen_authorisation", pen.where, "void_reason")).toEqual(
    [{ void_reason: expect.stringContaining("was made inactive") }],
  );
  expect(await refusal(reveal(tester, pen, id))).toMatch(/^409 /);
});

test("no role can select a credential's value", async () => {
  const pen = await authorised();
  const marker = uniqueWord();
  await give(pen, newValue(marker));
  expect(policy.tables.map(({ name }) => name)).not.toContain("secret");
  for (const { role, api } of Object.values(peopleOf(tenant))) {
    const { __type: type } = await api.graphql<{ __type: { fields: { name: string }[] } | null }>(
      '{ __type(name: "pen_credential") { fields { name } } }',
    );
    expect(type !== null).toBe(RESULT_READERS.includes(role));
    await expect(api.graphql("{ private_secret { sealed } }")).rejects.toThrow("not found");
    if (!type) continue;
    const fields = type.fields.map(({ name }) => name).filter((name) => name !== "project");
    const rows = await api.rows("pen_credential", pen.where, fields.join(" "));
    expect(rows).toHaveLength(1);
    expect(JSON.stringify(rows)).not.toContain(marker);
  }
});

test("only an assigned tester, in person and while authorised, can reveal", async () => {
  const pen = await authorised();
  const id = await give(pen);
  expect(await refusal(reveal(stranger, pen, id))).toMatch(/^401/);
  for (const { api } of [customer, board, partnerAdmin, admin]) {
    expect(await refusal(reveal(api, pen, id))).toBe("403 Your role cannot do this.");
  }
  expect(await refusal(reveal(auditor.api, pen, id))).toContain("with an API token");
  const colleague = await inPerson(await createStaff("auditor"));
  expect(await refusal(reveal(colleague, pen, id))).toContain("Only an assigned tester");

  const caller = { ...callerOf(auditor), impersonatorId: admin.id };
  const impersonated = transact(borrowedRuntime(), { cause: "test", caller }, (context) =>
    revealCredential(context, { projectId: pen.id, credentialId: id }),
  );
  await expect(impersonated).rejects.toThrow("while acting as someone else");

  const elsewhere = await give(
    await penTestAt("started", { tenant: await createTenant(), auditor }),
  );
  expect(await refusal(reveal(tester, pen, elsewhere))).toMatch(/^404/);
  await expect(pen.act(customer, "removeCredential", { credentialId: elsewhere })).rejects.toThrow(
    "no such credential",
  );

  await pen.act(board, "withdrawAuthorisation", { reason: "Stop now" });
  expect(await refusal(reveal(tester, pen, id))).toContain("No signed authorisation");
  expect(await admin.api.rows("pen_credential_reveal", pen.where)).toEqual([]);
});

test("a tester who has handed over, or has no days in this round, cannot reveal", async () => {
  const pen = await penTestAt("testing", {
    tenant,
    auditor,
    colleague: await createStaff("auditor"),
  });
  const id = await give(pen);
  await sql(
    `update pen_booking set first_day = first_day - 2, last_day = last_day - 2
     where project_id = $1 and tester_id = $2`,
    [pen.id, auditor.id],
  );
  expect(await refusal(reveal(tester, pen, id))).toContain("no days left");

  // With the signed retest's only booking gone, the first round's testers are assigned again.
  await pen.finish();
  await pen.openRetest();
  await pen.book();
  await pen.authorise();
  const [booking] = await admin.api.rows("pen_booking", { ...pen.where, round: { _eq: 2 } });
  await pen.act(admin, "removeBooking", { bookingId: booking?.id });
  expect(await refusal(reveal(tester, pen, id))).toMatch(/^409/);
});

test("replacing and removing destroy the old value", async () => {
  const pen = await authorised();
  const credentialId = await give(pen);
  await pen.act(partnerAdmin, "replaceCredential", { credentialId, label: "Live", secret: "x" });
  expect(await (await reveal(tester, pen, credentialId)).json()).toEqual({
    username: "",
    secret: "x",
    notes: "",
  });
  await pen.act(customer, "removeCredential", { credentialId });
  expect(await credentialRow(credentialId)).toMatchObject({
    label: "Live",
    given_by_name: partnerAdmin.name,
    destroyed_because: "removed",
    is_in_postgres: false,
  });
  expect(await refusal(reveal(tester, pen, credentialId))).toContain("was destroyed");
  const again = pen.act(customer, "replaceCredential", {
    credentialId,
    label: "Live",
    secret: "y",
  });
  await expect(again).rejects.toThrow("was destroyed");
});

test.each(CLOSED_STAGES)("entering %s destroys them all at once", async (stage) => {
  const pen = await penTestAt("started", { tenant, auditor });
  const ids = [await give(pen), await give(pen)];
  await enterStage(pen, "results");
  expect(await credentialRow(ids[0] ?? "")).toMatchObject({ is_in_postgres: true });
  await enterStage(pen, stage);
  for (const id of ids) {
    expect(await credentialRow(id)).toMatchObject({
      destroyed_at: expect.anything(),
      destroyed_because: "closed",
      is_in_postgres: false,
    });
  }
  await expect(give(pen)).rejects.toThrow("at this stage");
  await waitForJobs(pen.id);
  expect(await customer.api.rows("project_activity", pen.where, "summary")).toContainEqual({
    summary: "2 credentials destroyed",
  });
});

test("each limit is named, and no refusal repeats the value", async () => {
  const pen = await penTestAt("started", { tenant, auditor });
  const id = await give(pen, { ...newValue(), secret: "k".repeat(LONGEST_SECRET) });
  await expect(
    give(pen, { ...newValue(), secret: "k".repeat(LONGEST_SECRET + 1) }),
  ).rejects.toThrow(/^secret: Must be at most 32,000 characters$/);
  await expect(give(pen, { ...newValue(), secret: " \n" })).rejects.toThrow("secret: This field");
  const unknownType = { label: "VPN", secret: "x", testType: "physical" };
  await expect(pen.act(customer, "giveCredential", unknownType)).rejects.toThrow("test types");
  await sql(
    `insert into pen_credential (project_id, organisation_id, label, store, value_id, given_by_name, given_at)
     select project_id, organisation_id, label, store, gen_random_uuid(), given_by_name, given_at
     from pen_credential, generate_series(2, $2) where id = $1`,
    [id, MOST_CREDENTIALS],
  );
  await expect(give(pen)).rejects.toThrow("can hold 50 credentials");
});

// The adapter itself is tried against a real server in tests/services.
describe("with a vault", () => {
  function vaultThat(changes: Partial<Vault> = {}): Vault {
    const methods = { create: vi.fn(), read: vi.fn(), list: vi.fn(), erase: vi.fn() };
    return { ...methods, renewToken: vi.fn(), ...changes };
  }

  test("a value is taken back out if its row is never committed", async () => {
    const { id: projectId } = await penTestAt("started", { tenant, auditor });
    const [create, erase] = [vi.fn<Vault["create"]>(), vi.fn(() => Promise.resolve())];
    const runtime = { ...borrowedRuntime(), vault: vaultThat({ create, erase }) };
    const failed = transact(
      runtime,
      { cause: "test", caller: callerOf(customer) },
      async (context) => {
        await perform(context, "giveCredential", { projectId, label: "VPN", secret: "x" });
        throw new Error("The commit failed");
      },
    );
    await expect(failed).rejects.toThrow("The commit failed");
    expect(erase).toHaveBeenCalledExactlyOnceWith(create.mock.calls[0]?.[0]);
  });

  test("a server that has lost its Vault settings says so, and records no reveal", async () => {
    const pen = await authorised();
    const runtime = { ...borrowedRuntime(), vault: vaultThat() };
    const { credentialId } = await transact(
      runtime,
      { cause: "test", caller: callerOf(customer) },
      (context) =>
        perform(context, "giveCredential", { projectId: pen.id, label: "VPN", secret: "x" }),
    );
    expect(await credentialRow(credentialId)).toMatchObject({
      store: "vault",
      is_in_postgres: false,
    });
    expect(await refusal(reveal(tester, pen, credentialId))).toContain(
      "restore the Vault settings",
    );
    expect(await admin.api.rows("pen_credential_reveal", pen.where)).toEqual([]);
  });
});
