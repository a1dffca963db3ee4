import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import {
  KEPT_REFERENCES,
  KEPT_TABLES,
  orderErasure,
  planTables,
  removeLeftovers,
} from "#actions/organisation-data";
import { erasedName } from "#domain/organisation-data";
import { stranger } from "../support/api.ts";
import { assessmentAt } from "../support/assessments.ts";
import { sql, sqlOne } from "../support/database.ts";
import { identityProvider } from "../support/identity.ts";
import { mailTo } from "../support/mailbox.ts";
import { borrowedRuntime } from "../support/service.ts";
import {
  type TestOrganisation,
  createTenant,
  createUser,
  withNewClient,
  withSignIn,
} from "../support/tenants.ts";
import { waitFor, waitForJobs } from "../support/waiting.ts";
import { admin, at, board, customer, partnerAdmin, tenant } from "./support/cast.ts";

const runtime = borrowedRuntime();
const reason = "Erasure request 14";

const setState = ({ id }: TestOrganisation, state: string) =>
  admin.api.act("setOrganisationState", { organisationId: id, state });
const order = ({ id, name }: TestOrganisation) =>
  admin.api.act("eraseOrganisation", { organisationId: id, name, reason });

function reaching(state: string, { id }: TestOrganisation) {
  return waitFor(`the erasure to be ${state}`, async () => {
    const erasure = await sqlOne("select * from organisation_erasure where organisation_id = $1", [
      id,
    ]);
    if (erasure.state === "failed" && state !== "failed") throw new Error(String(erasure.problem));
    return erasure.state === state && erasure;
  });
}

async function erase(organisation: TestOrganisation) {
  await setState(organisation, "ORG_STATE_INACTIVE");
  await order(organisation);
  return reaching("done", organisation);
}

describe("the catalogue", async () => {
  const plan = await runtime.database.transaction().execute(planTables);
  const erased = plan.erased.map(({ name }) => name);

  test("has no table that is neither erased nor listed as kept, with a reason", () => {
    expect(plan.undecided, "Add a rule to rules.ts, or a reason to kept.ts").toEqual([]);
  });

  test("has every table that is listed as kept", async () => {
    const missing = await sql(
      "select name from unnest($1::text[]) name where to_regclass(name) is null and name <> 'user'",
      [[...KEPT_TABLES.keys()]],
    );
    expect(missing).toEqual([]);
  });

  test("has no second reference to an organisation that nothing decides on", async () => {
    const references = await sql<{ table: string; column: string }>(
      `select conrelid::regclass::text as table, attname as column from pg_constraint
       join pg_attribute on attrelid = conrelid and attnum = conkey[1]
       where confrelid = 'organisation'::regclass and attname <> 'organisation_id'`,
    );
    const undecided = references.filter(({ table, column }) => {
      const rule = plan.erased.find(({ name }) => name === table)?.rows ?? "";
      return !rule.includes(column) && !KEPT_REFERENCES[`${table}.${column}`];
    });
    expect(undecided).toEqual([]);
  });

  test("has no trigger that would refuse an erasure's deletions", async () => {
    const guards = await sql(
      `select tgrelid::regclass::text, tgname from pg_trigger, pg_get_triggerdef(oid) definition
       where tgrelid::regclass::text = any($1)
         and definition ~ ' BEFORE .*DELETE ' and definition !~ 'is_erasing'`,
      [erased],
    );
    expect(guards).toEqual([]);
  });
});

test("an active organisation, a wrong name, a partner with clients and the firm are refused", async () => {
  const { client, partner } = await createTenant();
  await expect(order(client)).rejects.toThrow("Deactivate it first");
  await setState(client, "ORG_STATE_REMOVED");
  await expect(order({ ...client, name: client.name.toUpperCase() })).rejects.toThrow(
    "Type its name exactly",
  );
  await setState(partner, "ORG_STATE_INACTIVE");
  await expect(order(partner)).rejects.toThrow("still has 1 client");
  await expect(order({ id: admin.organisationId, name: "Any" })).rejects.toThrow("The firm");
  await expect(order({ id: randomUUID(), name: "Any" })).rejects.toThrow("not found");
  await setState(client, "ORG_STATE_ACTIVE");
});

test("the order to erase cancels a scan at once, before anything is deleted", async () => {
  const owner = await createTenant();
  const { id: organisationId, name } = owner.client;
  const project = await assessmentAt("started", { tenant: owner });
  await setState(owner.client, "ORG_STATE_INACTIVE");
  const tx = await runtime.database.startTransaction().execute();
  try {
    const ofProject = { project_id: project.id, organisation_id: organisationId };
    const { id } = await tx
      .insertInto("project_scans")
      .values({ ...ofProject, origin: "import", name: "Weekly", state: "running" })
      .returning("id")
      .executeTakeFirstOrThrow();
    await orderErasure({ tx, now: new Date() }, { organisationId, name, reason });
    const scans = tx.selectFrom("project_scans").select("state").where("id", "=", id);
    expect(await scans.execute()).toEqual([{ state: "cancelled" }]);
  } finally {
    await tx.rollback().execute();
  }
});

test("a client goes with its people, jobs and public pages, and its sibling's stay", async () => {
  const { client } = tenant;
  const sibling = await withNewClient(tenant);
  const certified = await at("certified");
  await waitForJobs(certified.id);
  await withSignIn(customer);
  // A product's name, which must not be scrubbed from the partner's records on that account.
  await sql("update organisation set legal_name = 'Cyber Essentials' where id = $1", [client.id]);
  const leaver = await createUser("customer", client.id);
  await sql("delete from membership where user_id = $1", [leaver.id]);
  await sql("insert into membership (user_id, organisation_id, role) values ($1, $2, 'customer')", [
    board.id,
    sibling.client.id,
  ]);
  const job = await sqlOne(
    "select id from graphile_worker.add_job('refresh-progress', $1, run_at => now() + '1 day')",
    [{ projectId: certified.id }],
  );
  const { public_token } = await sqlOne("select * from certificate where project_id = $1", [
    certified.id,
  ]);
  const question = `Can ${client.name} and ${sibling.client.name} share Cyber Essentials?`;
  await sql(
    `insert into inbox_item (notification_id, organisation_id, user_id, role, member_organisation_id,
       event, subject, body, link_label, link_path, created_at)
     values (gen_random_uuid(), $1, $2, 'partner-admin', $1, 'test', 'Asked', $3, 'Open', '/', now())`,
    [tenant.partner.id, partnerAdmin.id, question],
  );

  const preview = await admin.api.act("erasurePreview", { organisationId: client.id });
  expect(preview).toMatchObject({ people: 2, peopleKept: 1 });
  expect((await erase(client)).outcome).toMatchObject({ people: 2, mentions: [] });

  expect((await stranger.fetch(`/api/certificates/${public_token}`)).status).toBe(404);
  expect(await sql("select from graphile_worker.jobs where id = $1", [job.id])).toEqual([]);
  expect(await identityProvider().isEnabled(customer.email)).toBeUndefined();
  expect(await mailTo(customer.email)).toEqual([]);
  const people = await sql(`select full_name from "user" where id = any($1) order by created_at`, [
    [customer.id, board.id, leaver.id],
  ]);
  expect(people.map((each) => each.full_name)).toEqual([
    "Erased person",
    board.name,
    "Erased person",
  ]);
  await expect(customer.api.rows("organisation", {})).rejects.toThrow();
  expect(await board.api.rows("organisation", {}, "id name")).toEqual([sibling.client]);
  expect(await partnerAdmin.api.rows("inbox_item", { event: { _eq: "test" } }, "body")).toEqual([
    { body: `Can [erased] and ${sibling.client.name} share Cyber Essentials?` },
  ]);
  const news = (await mailTo(admin.email)).map(({ body }) => body).join();
  expect(news).toContain(erasedName(client.id));
  expect(news).not.toContain(client.name);

  await expect(setState(client, "ORG_STATE_ACTIVE")).rejects.toThrow("has been erased");
  await expect(order(client)).rejects.toThrow("already been ordered");
  const again = { organisationId: client.id };
  await expect(admin.api.act("requestOrganisationExport", again)).rejects.toThrow("been erased");
  await expect(admin.api.act("resumeErasure", again)).rejects.toThrow("has finished");
});

test("a partner is erased once its client has moved, and the client keeps its project", async () => {
  const [old, next] = [await createTenant(), await createTenant()];
  const project = await assessmentAt("started", { tenant: old });
  await project.say(old.partnerAdmin, "We are here to help");
  await waitForJobs(project.id);
  const move = { organisationId: old.client.id, partner: next.partner.id, reason: "They left" };
  await admin.api.act("moveClient", move);

  await erase(old.partner);
  expect(await old.customer.api.rows("project_message", {}, "author_name body")).toEqual([
    { author_name: "[erased]", body: "We are here to help" },
  ]);
});

test("an erasure that cannot reach Vault says so, and carries on from there", async () => {
  const { client } = await createTenant();
  await setState(client, "ORG_STATE_INACTIVE");
  const folder = `gatehouse/${client.id}/1`;
  // As the first try would have left it. The product that tests share has no Vault.
  const { id } = await sqlOne<{ id: string }>(
    `with marked as (
       update organisation set state = 'ORG_STATE_REMOVED', erased_at = now() where id = $1
     ), erasure as (
       insert into organisation_erasure (organisation_id, reason, requested_by_name, created_at)
       values ($1, $2, 'Sam', now()) returning id
     ) insert into private.erasure_leftover select id, 'vault-folder', $3 from erasure
     returning erasure_id as id`,
    [client.id, reason, folder],
  );
  const resume = () => admin.api.act("resumeErasure", { organisationId: client.id });
  await resume();
  const { problem, outcome } = await reaching("failed", client);
  expect(problem).toContain("VAULT_URL is not set");

  const paths = new Set([`${folder}/one`, `${folder}/two`]);
  const unused = () => Promise.reject(new Error("An erasure has no need of this."));
  const vault = {
    create: unused,
    read: unused,
    renewToken: unused,
    list: (asked: string) => Promise.resolve(asked === folder ? ["one", "two"] : []),
    erase: (path: string) => Promise.resolve(void paths.delete(path)),
  };
  await removeLeftovers({ ...runtime, vault }, runtime.database, id, () => Promise.resolve());
  expect([...paths]).toEqual([]);

  await resume();
  expect(await reaching("done", client)).toMatchObject({ problem: null, outcome });
});
