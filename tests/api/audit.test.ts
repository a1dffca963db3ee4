import { expect, test } from "vitest";
import { sql } from "../support/database.ts";
import { admin, at, auditor, customer, tenant } from "./support/cast.ts";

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
