import { expect, test } from "vitest";
import { transact } from "#actions/common";
import { importClients, readClientFile } from "#actions/imports";
import { formatDate } from "#domain/common";
import type { ImportPreview } from "#domain/imports";
import { stranger } from "../support/api.ts";
import { today } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { created, issuedElsewhere, postImport, postPreview } from "../support/documents.ts";
import { mailTo, waitForMail } from "../support/mailbox.ts";
import { type Tenant, createTenant, uniqueWord } from "../support/tenants.ts";
import { waitFor } from "../support/waiting.ts";
import { admin, auditor, tenant } from "./support/cast.ts";
import { refusalIn } from "./support/records.ts";
import { idleService } from "./support/service.ts";

const HEADINGS =
  "Client,First name,Last name,Email,Role,Phone,Certificate number,Level,Scope,Issued,Expires";

const address = () => `${uniqueWord()}@example.test`;
const file = (...rows: string[]) => [HEADINGS, ...rows].join("\r\n");

const run = (own: Tenant, content: string, skip = 0) =>
  created(postImport(own.partnerAdmin.api, own, content, skip));

async function preview(own: Tenant, content: string | Buffer): Promise<ImportPreview> {
  return (await postPreview(own.partnerAdmin.api, own, content)).json();
}

async function clientNames({ partnerAdmin, client }: Tenant): Promise<string[]> {
  const where = { organisation_type: { _eq: "CLIENT" }, id: { _neq: client.id } };
  const rows = await partnerAdmin.api.rows<{ name: string }>("organisation", where, "name");
  return rows.map(({ name }) => name).sort();
}

function invitationsSent(id: string) {
  return waitFor("the invitations", async () => {
    const [row] = await admin.api.rows("client_import", { id: { _eq: id } }, "is_inviting");
    return row?.is_inviting === false;
  });
}

test("a preview saves nothing, and an import saves it all under one audit entry", async () => {
  const own = await createTenant();
  const [dana, omar] = [address(), address()];
  const { issuedOn, expiresOn } = issuedElsewhere();
  const dates = `${formatDate(issuedOn)},${formatDate(expiresOn)}`;
  const content = file(
    `Hill Top,Dana,Price,${dana.toUpperCase()},,447700900123,AB-1,CE,Whole organisation,${dates}`,
    `hill top,Omar,Reed,${omar},Board member`,
    "Dale End",
  );
  const counts = { client: 2, contact: 2, certificate: 1 };
  expect(await preview(own, content)).toMatchObject({ counts, rowsWithProblems: 0 });
  expect(await clientNames(own)).toEqual([]);

  await run(own, content);
  const { api, id: actorId } = own.partnerAdmin;
  expect(await clientNames(own)).toEqual(["Dale End", "Hill Top"]);
  expect(await api.rows("member", { email: { _eq: dana } }, "role phone status")).toEqual([
    { role: "customer", phone: "+447700900123", status: "not-invited" },
  ]);
  expect(await api.rows("current_certificate", {}, "level expires_on")).toEqual([
    { level: "Cyber Essentials", expires_on: expiresOn },
  ]);
  expect(
    await sql("select operation, new_values from audit_entry where actor_id = $1", [actorId]),
  ).toMatchObject([
    { operation: "import", new_values: { added: "2 clients, 2 contacts and 1 certificate" } },
  ]);

  await expect(run(own, content)).rejects.toThrow("nothing new to import");
  await run(
    own,
    `${content}\nDale End,Jo,Marsh,${address()}\nHill Top,Dana,Price,${dana},Board member`,
  );
  expect(await clientNames(own)).toEqual(["Dale End", "Hill Top"]);
  expect(await api.rows("member", { email: { _eq: dana } })).toHaveLength(2);
});

test("the same file sent twice at once is imported once", async () => {
  const own = await createTenant();
  const content = file(`Twin,Dana,Price,${address()}`);
  const sent = await Promise.all([1, 2].map(() => postImport(own.partnerAdmin.api, own, content)));
  expect(sent.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(await clientNames(own)).toEqual(["Twin"]);
});

test("rows with problems are left out only when the sender has counted them", async () => {
  const own = await createTenant();
  const content = file("Good", "Bad & Co");
  await expect(run(own, content)).rejects.toThrow("Nothing was imported. 1 row has problems");
  expect(await clientNames(own)).toEqual([]);
  await run(own, content, 1);
  expect(await clientNames(own)).toEqual(["Good"]);
});

test("a preview tells nothing of another tenant but that an address is in use", async () => {
  const own = await createTenant();
  const { customer, client, partner } = tenant;
  const shown = await preview(
    own,
    file(client.name, `One,Dana,Price,${customer.email}`, `Two,Dana,Price,${own.customer.email}`),
  );
  const inUse = [expect.stringMatching(/”: This address already has an account\. Add it from/)];
  expect(shown.rows).toMatchObject([
    { adds: ["client"] },
    { problems: inUse },
    { problems: inUse },
  ]);
  for (const secret of [customer.name, client.id, partner.name]) {
    expect(JSON.stringify(shown)).not.toContain(secret);
  }
});

test("nobody is invited until asked, and then each once, with a link that works", async () => {
  const own = await createTenant();
  const emails = Array.from({ length: 30 }, address);
  const [first = ""] = emails;
  const rows = emails.map((email, index) => `Firm ${index},Dana,Price,${email}`);
  const importId = await run(own, file(...rows, `Firm 0,Dana,Price,${first},Board member`));
  const waiting = () => own.partnerAdmin.api.rows("client_import_progress", {}, "uninvited_count");
  expect(await waiting()).toEqual([{ uninvited_count: 30 }]);
  expect(await mailTo(first)).toEqual([]);

  await Promise.all(
    [1, 2].map(() => own.partnerAdmin.api.act("inviteImportedContacts", { importId })),
  );
  await invitationsSent(importId);
  expect(await waiting()).toEqual([{ uninvited_count: 0 }]);
  const { link_url: link } = await waitForMail(first, "account.invited");
  for (const email of emails) expect(await mailTo(email)).toHaveLength(1);

  const password = "Chosen-password1!";
  const path = `/api/password-links/${link.split("/").at(-1)}`;
  expect((await stranger.post(path, { password, confirmPassword: password })).status).toBe(200);
  const identities = await sql(
    `select email from private.user_identity join "user" on "user".id = user_id where email = any($1)`,
    [emails],
  );
  expect(identities).toEqual([{ email: first }]);
});

test("a platform admin imports for a partner, and a client that then moves is not invited", async () => {
  const own = await createTenant();
  const email = address();
  const importId = await created(postImport(admin.api, own, file(`Mover,Dana,Price,${email}`)));
  const [mover] = await own.partnerAdmin.api.rows<{ id: string }>("organisation", {
    name: { _eq: "Mover" },
  });
  const move = { organisationId: mover?.id ?? "", partner: tenant.partner.id, reason: "Sold" };
  await admin.api.act("moveClient", move);
  await own.partnerAdmin.api.act("inviteImportedContacts", { importId });
  await invitationsSent(importId);
  expect(await admin.api.rows("member", { email: { _eq: email } }, "status")).toEqual([
    { status: "not-invited" },
  ]);
});

test("only a partner's own admin and the firm's may import for it", async () => {
  const { partnerAdmin: rival } = await createTenant();
  for (const post of [postPreview, postImport]) {
    expect(await refusalIn(post(rival.api, tenant, file("Firm")))).toMatch(/^404/);
    for (const { api } of [tenant.sales, tenant.customer, auditor]) {
      expect(await refusalIn(post(api, tenant, file("Firm")))).toMatch(/^403/);
    }
  }
  const intoClient = { ...tenant, partner: tenant.client };
  expect(await refusalIn(postImport(admin.api, intoClient, file("Firm")))).toMatch(/not a partner/);
  const importId = await run(tenant, file("Firm"));
  await expect(rival.api.act("inviteImportedContacts", { importId })).rejects.toThrow("not found");
});

test.each([
  ["refuses a partner", tenant.partnerAdmin, "This feature is turned off."],
  ["still serves the firm", admin, "It was imported."],
])("with the client-manager flag off, an import %s", async (_, user, outcome) => {
  const { id: userId, role, organisationId } = user;
  const caller = { userId, role, organisationId, reach: [organisationId] };
  const rows = await readClientFile(Buffer.from(file("Flagged")), today());
  // The flag is off only inside this transaction, which never commits.
  const attempt = transact(idleService().runtime, { cause: "test", caller }, async (context) => {
    const flag = context.tx.updateTable("feature_flag").where("id", "=", "client-manager");
    await flag.set({ enabled: false }).execute();
    await importClients(context, { partner: tenant.partner.id, name: "a.csv", skip: 0 }, rows);
    throw new Error("It was imported.");
  });
  await expect(attempt).rejects.toThrow(outcome);
});

test.each([
  ["bytes", Buffer.alloc(5 * 1024 * 1024 + 1, "x"), /^413 .*at most 5 MB/],
  ["rows", `Client\n${"Firm\n".repeat(2001)}`, /^400 .*at most 2,000 rows/],
])("too many %s are refused with the limit", async (_, content, refusal) => {
  expect(await refusalIn(postPreview(admin.api, tenant, content))).toMatch(refusal);
});

test("both templates are understood in full", async () => {
  const template = async (format: string) =>
    Buffer.from(
      await (await stranger.fetch(`/api/client-imports/template.${format}`)).arrayBuffer(),
    );
  const filled = Buffer.concat([await template("csv"), Buffer.from("From template")]);
  expect(await preview(tenant, filled)).toMatchObject({ leftOut: [], counts: { client: 1 } });
  expect(await refusalIn(postPreview(admin.api, tenant, await template("xlsx")))).toMatch(
    /has headings, but no rows/,
  );
});
