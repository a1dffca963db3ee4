import { readSheet } from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { EXPORT_LIMIT } from "#domain/audit";
import { IMPERSONATION_HEADER } from "#domain/tenancy";
import { Api } from "../support/api.ts";
import { sql } from "../support/database.ts";
import { createTenant, uniqueWord } from "../support/tenants.ts";
import { admin, at, auditor, customer, partnerAdmin, tenant } from "./support/cast.ts";

const assessment = await at("certified", { "A1.3": { text: "31" } });

function entries(entity: string, newValues: object) {
  return admin.api.rows(
    "audit_entry",
    {
      organisation_id: { _eq: tenant.client.id },
      entity: { _eq: entity },
      new_values: { _contains: newValues },
    },
    "actor_id actor_role cause operation entity_id old_values new_values",
  );
}

test("a simple write records its actor, and just what changed", async () => {
  expect(await entries("ce_project_answer", { answer: { text: "31" } })).toEqual([
    {
      actor_id: customer.id,
      actor_role: "customer",
      cause: null,
      operation: "update",
      entity_id: (await assessment.answerRow("A1.3")).id,
      old_values: { answer: {}, version: 0 },
      new_values: { answer: { text: "31" }, version: 1 },
    },
  ]);
});

test("an action records its actor and its name", async () => {
  expect(await entries("project", { stage_id: "certification" })).toMatchObject([
    { actor_id: auditor.id, cause: "sendMarks", old_values: { stage_id: "marking" } },
  ]);
});

test("a job records its name and no actor", async () => {
  await at("expired");
  expect(await entries("project", { stage_id: "expired" })).toMatchObject([
    { actor_id: null, actor_role: null, cause: "expire-project" },
  ]);
});

test("a certificate's entry leaves out its token", async () => {
  const [entry] = await entries("certificate", { project_id: assessment.id });
  expect(entry?.new_values).toHaveProperty("reference");
  expect(entry?.new_values).not.toHaveProperty("public_token");
});

test.each([
  ["update", "update audit_entry set actor_id = null where organisation_id = $1"],
  ["delete", "delete from audit_entry where organisation_id = $1"],
])("not even the database's owner can %s an entry", async (_, statement) => {
  await expect(sql(statement, [tenant.client.id])).rejects.toThrow("append-only");
});

describe("the export", () => {
  const request = (filter: Record<string, string>, api = admin.api) =>
    api.fetch(`/api/audit-trail.xlsx?${new URLSearchParams(filter)}`);

  async function exported(filter: Record<string, string>) {
    const [headings = [], ...rows] = await readSheet(
      Buffer.from(await (await request(filter)).arrayBuffer()),
    );
    return rows.map((row) => Object.fromEntries(headings.map((name, at) => [name, row[at]])));
  }

  test("names both people of an impersonated write, under either of them", async () => {
    const own = await createTenant();
    const { grantId } = await own.partnerAdmin.api.act("startImpersonation", {
      loginName: own.customer.email,
      reason: "Helping",
      minutes: "30",
    });
    const acting = new Api(own.partnerAdmin.token, { [IMPERSONATION_HEADER]: grantId });
    const details = { organisationId: own.client.id, organization: own.client.name, city: "Leeds" };
    await acting.act("updateOrganisation", details);

    for (const { id } of [own.customer, own.partnerAdmin]) {
      expect(await exported({ person: id, what: "organisation" })).toMatchObject([
        {
          Organisation: own.client.name,
          Person: `${own.customer.name} <${own.customer.email}>`,
          "Impersonated by": `${own.partnerAdmin.name} <${own.partnerAdmin.email}>`,
          Operation: "Changed",
          Before: '{"city": null}',
          After: '{"city": "Leeds"}',
        },
      ]);
    }
  });

  test("keeps a name that looks like a formula as text", async () => {
    const { client } = await createTenant();
    await sql("update organisation set name = '=1+1' where id = $1", [client.id]);
    const rows = await exported({ organisation: client.id, operation: "update" });
    expect(rows.map((row) => row.Organisation)).toEqual(["=1+1"]);
  });

  test("counts days as London does, with both ends included", async () => {
    const what = uniqueWord();
    const times = ["06-30 22:59", "06-30 23:00", "07-02 22:59", "07-02 23:00"];
    await sql(
      `insert into audit_entry (operation, entity, entity_id, created_at)
       select 'insert', $1, time, ('2025-' || time || 'Z')::timestamptz from unnest($2::text[]) time`,
      [what, times],
    );
    const rows = await exported({ what, from: "2025-07-01", to: "2025-07-02" });
    expect(rows.map((row) => row.Record)).toEqual(["07-02 22:59", "06-30 23:00"]);
  });

  test("refuses more than its limit, and names it", async () => {
    const what = uniqueWord();
    await sql(
      `insert into audit_entry (operation, entity, entity_id)
       select 'insert', $1, n from generate_series(0, $2::int) n`,
      [what, EXPORT_LIMIT],
    );
    const reply = await request({ what });
    expect(reply.status).toBe(400);
    expect(await reply.text()).toContain("at most 10,000 entries");
  });

  test.each([
    ["from", "2025-02-30"],
    ["to", "0000-01-01"],
    ["person", "nobody"],
    ["what", "a\0b"],
    ["operation", "drop"],
  ])("names %s when it is %j", async (name, value) => {
    const reply = await request({ [name]: value });
    expect(reply.status).toBe(400);
    expect((await reply.json()).message).toMatch(new RegExp(`^${name}: `));
  });

  test.each([customer, partnerAdmin, auditor])("is refused to a $role", async ({ api }) => {
    expect((await request({ organisation: tenant.client.id }, api)).status).toBe(403);
  });
});
