import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { MOST_EXPORTS_A_DAY, exportUrl } from "#domain/organisation-data";
import { EXPORT_QUERIES } from "../../actions/generated/export-queries.ts";
import { Api } from "../support/api.ts";
import { sql, sqlOne } from "../support/database.ts";
import { readyExport, unpackExport } from "../support/exports.ts";
import { waitForMail } from "../support/mailbox.ts";
import { type TestUser, createTenant, withNewClient } from "../support/tenants.ts";
import { waitFor, waitForJobs } from "../support/waiting.ts";
import { admin, at, customer, partnerAdmin, tenant } from "./support/cast.ts";

const UNRELEASED = "An unreleased note about the firewall";
const sibling = await withNewClient(tenant);

const project = await at("answered");
await customer.api.upload(project.id, "A7.8", "CON.txt", Buffer.from("Our policy"));
await project.signAndSubmit();
await project.claim();
await project.mark("A7.8", "non-compliant", UNRELEASED);
await waitForJobs(project.id);

async function download(user: TestUser, exportId: string) {
  const response = await user.api.fetch(exportUrl(exportId));
  expect(response.status).toBe(200);
  return unpackExport(new Uint8Array(await response.arrayBuffer()));
}

const ask = (api: Api, organisationId: string) =>
  api.act("requestOrganisationExport", { organisationId });

// An admin asks, who can read more than the client can.
const exportId = await readyExport(admin, tenant.client.id);
const copy = await download(customer, exportId);

describe("a client's export", () => {
  test("has a versioned manifest that counts each table and vouches for each file", () => {
    const { manifest, entries, rows } = copy;
    expect(manifest).toMatchObject({
      format: "gatehouse-organisation-export",
      version: 1,
      organisation: tenant.client,
      role: "customer",
    });
    for (const [table, count] of Object.entries<number>(manifest.tables)) {
      expect(rows(table), table).toHaveLength(count);
    }
    expect(manifest.files).toHaveLength(copy.paths.length - 2);
    for (const { path, sha256 } of manifest.files) {
      expect(createHash("sha256").update(entries[path]).digest("hex")).toBe(sha256);
    }
  });

  test("holds its answers with their questions, and its files under safe names", () => {
    const questions = copy.rows("question").map(({ id }) => id);
    const answered = copy.rows("ce_project_answer").map(({ question_id }) => question_id);
    expect(answered.length).toBeGreaterThan(20);
    expect(questions.sort()).toEqual(answered.sort());
    const [file] = copy.rows("file");
    expect(Buffer.from(copy.entries[`files/${file.id}/_CON.txt`]).toString()).toBe("Our policy");
  });

  test("holds no unreleased mark, and nothing of its sibling's or its partner's people", async () => {
    const marks = await sql("select from ce_answer_mark where auditor_notes = $1", [UNRELEASED]);
    expect(marks).toHaveLength(1);
    for (const hidden of [UNRELEASED, "marking_guidance", sibling.client.id, partnerAdmin.email]) {
      expect(copy.everything).not.toContain(hidden);
    }
  });

  test("tells the client's admins, and its download is in the audit trail", async () => {
    expect((await waitForMail(customer.email, "data.exported")).body).toContain(admin.name);
    const entries = await sql(
      "select actor_id from audit_entry where operation = 'export' and entity_id = $1",
      [exportId],
    );
    expect(entries).toEqual([{ actor_id: customer.id }]);
  });

  test("is out of reach of its partner, and of anyone acting as its user", async () => {
    await expect(ask(partnerAdmin.api, tenant.client.id)).rejects.toThrow("Only a client itself");
    expect((await partnerAdmin.api.fetch(exportUrl(exportId))).status).toBe(404);

    const grant = { loginName: customer.email, reason: "Helping by phone", minutes: "15" };
    const { grantId } = await partnerAdmin.api.act("startImpersonation", grant);
    const acting = new Api(partnerAdmin.token, { "x-gatehouse-impersonation": grantId });
    await expect(ask(acting, tenant.client.id)).rejects.toThrow("acting as someone else");
    expect((await acting.fetch(exportUrl(exportId))).status).toBe(403);
  });

  test("cannot be downloaded once its time is up, and is then removed", async () => {
    await sql("update organisation_export set expires_at = now() where id = $1", [exportId]);
    const response = await customer.api.fetch(exportUrl(exportId));
    expect((await response.json()).message).toContain("has expired");

    await sql("select graphile_worker.add_job('expire-organisation-exports')");
    await waitFor("it to expire", async () => {
      const made = await sqlOne("select state from organisation_export where id = $1", [exportId]);
      return made.state === "expired";
    });
  });
});

test("a partner's export lists its clients, and holds none of their data", async () => {
  const own = await download(partnerAdmin, await readyExport(partnerAdmin));
  expect(own.rows("organisation_relation")).toHaveLength(2);
  expect(own.rows("project")).toEqual([]);
  expect(own.everything).toContain(partnerAdmin.email);
  expect(own.everything).not.toContain(customer.email);
});

test("no export selects a token, a hash, a password or a payment link", () => {
  const queries = Object.values(EXPORT_QUERIES).flatMap((tables) => Object.values(tables));
  const selected = queries.map((query) => query.slice(0, query.indexOf(" from ")));
  expect(selected.join()).not.toMatch(/token"|hash"|password"|secret"|checkout_url/);
  expect(queries.join()).not.toContain("private.");
});

test("an organisation has one export at a time and a few a day, and the firm has none", async () => {
  const { client, customer: asker } = await createTenant();
  const add = (state: string, count: number) =>
    sql(
      `insert into organisation_export (
         organisation_id, state, requested_by_id, requested_by_role, requested_by_name, created_at
       ) select $1, $2, $3, 'customer', 'Sam', now() from generate_series(1, $4)`,
      [client.id, state, asker.id, count],
    );
  await add("expired", MOST_EXPORTS_A_DAY);
  await expect(ask(asker.api, client.id)).rejects.toThrow("3 exports a day");
  await add("packing", 1);
  await expect(ask(asker.api, client.id)).rejects.toThrow("already being made");
  await expect(ask(admin.api, admin.organisationId)).rejects.toThrow("Take a backup");
});
