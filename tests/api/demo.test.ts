import { expect, test } from "vitest";
import { issueOperatorToken } from "#actions";
import { DEMO_ACCOUNTS } from "../../seeds/demo/accounts.ts";
import { Api } from "../support/api.ts";
import { sql, sqlOne } from "../support/database.ts";
import { product } from "../support/product.ts";
import { waitForJobs } from "../support/waiting.ts";

const apiFor = async (email: string) =>
  new Api(await issueOperatorToken(product().databaseUrl, email));

test.each(["partner@demo.test", "rival-partner@demo.test"])(
  "%s has projects at every stage, and one of its own",
  async (email) => {
    const api = await apiFor(email);
    const ofType = { project_type_id: { _eq: "cyber-essentials" } };
    const stages = await api.rows<{ projects: [] }>("project_stage", ofType, "id projects { id }");
    expect(stages).toHaveLength(6);
    expect(stages.filter(({ projects }) => projects.length === 0)).toEqual([]);
    const own = await api.rows("project", { customer_organisation_id: { _is_null: true } });
    expect(own).toHaveLength(1);
  },
);

test("the demo has Plus audits from their start to a pass", async () => {
  const api = await apiFor("partner@demo.test");
  const ofType = { project_type_id: { _eq: "cyber-essentials-plus" } };
  const audits = await api.rows<{ stage_id: string }>("project", ofType, "id stage_id");
  expect(audits.map(({ stage_id }) => stage_id).sort()).toEqual([
    "audit-scheduled",
    "further-information",
    "passed",
    "upload-devices",
  ]);
});

test("the demo has penetration tests from their booking to a complete retest", async () => {
  const api = await apiFor("partner@demo.test");
  const ofType = { project_type_id: { _eq: "penetration-testing" } };
  const tests = await api.rows<{ stage_id: string }>("project", ofType, "id stage_id");
  expect(tests.map(({ stage_id }) => stage_id).sort()).toEqual([
    "authorisation",
    "results-in-progress",
    "retest-complete",
    "scheduling",
  ]);
});

test("the demo has sales from a deal to a paid invoice", async () => {
  const api = await apiFor("partner@demo.test");
  const statusesOf = async (table: string) =>
    new Set((await api.rows(table, {}, "status")).map(({ status }) => status));
  expect(await statusesOf("deal_registration")).toEqual(
    new Set(["draft", "approved", "won", "lost"]),
  );
  expect(await statusesOf("quote")).toEqual(new Set(["awaiting_approval", "sent", "accepted"]));
  expect(await statusesOf("invoice_standing")).toContain("paid");
});

test("every demo account has a role, and has accepted the terms", async () => {
  const members = await sql(
    `select distinct email from "user" join membership on user_id = "user".id
     join private.user_identity using (user_id)
     where email like '%@demo.test' and accepted_toc_at is not null`,
  );
  const emails = DEMO_ACCOUNTS.map(({ email }) => email);
  expect(members.map(({ email }) => email).sort()).toEqual(emails.sort());
});

test("each of the demo's timelines runs forwards, and ends in the past", async () => {
  const lines = await sql<{ summary: string; isInOrder: boolean }>(
    `select project_id, summary, line.created_at between
       coalesce(lag(line.created_at) over (partition by project_id order by position), '-infinity')
       and now() as "isInOrder"
     from project_activity line join project on project.id = project_id
     join "user" on "user".id = created_by_id where email like '%@demo.test'`,
  );
  expect(lines).not.toEqual([]);
  expect(lines.filter(({ isInOrder }) => !isInOrder)).toEqual([]);
});

test("the demo flags an open and a submitted assessment, and not a compliant company", async () => {
  const flagged = async (client: string) => {
    const { id, stage_id } = await sqlOne<{ id: number; stage_id: string }>(
      `select project.id, stage_id from project join organisation on organisation.id = organisation_id
       where organisation.name = $1 and project_type_id = 'cyber-essentials'`,
      [client],
    );
    await waitForJobs(id);
    const flags = await sql("select from ce_answer_flag where project_id = $1", [id]);
    return [stage_id, flags.length > 0];
  };
  expect(await flagged("Ivybridge Vets")).toEqual(["in-progress", true]);
  expect(await flagged("Copperfield Law")).toEqual(["marking", true]);
  // It has a device list, scans and tests, all of which bear its answers out.
  expect(await flagged("Netherby Engineering")).toEqual(["certification", false]);
});
