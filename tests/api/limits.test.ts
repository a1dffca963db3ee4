import { expect, test } from "vitest";
import { loadMetadata } from "#embedded/engine";
import { METADATA_DIRECTORY } from "../../cli/paths.ts";
import { sql } from "../support/database.ts";
import { admin, at, customer, tenant } from "./support/cast.ts";

// docs/security.md says where each of the other limits is tested.

test("a question takes five files of up to 10 MB, however they race", async () => {
  const { id } = await at("started");
  async function attach(bytes: number): Promise<string> {
    const reply = await customer.api.upload(id, "A7.8", "Notes.txt", Buffer.alloc(bytes, "a"));
    return reply.ok ? "attached" : (await reply.json()).message;
  }
  expect(await attach(10 * 1024 * 1024 + 1)).toBe("An upload can be at most 10 MB.");
  expect(await attach(10 * 1024 * 1024)).toBe("attached");
  expect((await Promise.all([1, 2, 3, 4, 5].map(attach))).sort()).toEqual([
    "A question can have at most 5 files.",
    ...Array<string>(4).fill("attached"),
  ]);
});

test("every role's lists end at 1,000 rows, or 5,000 for configuration checks", async () => {
  const { sources } = await loadMetadata(METADATA_DIRECTORY);
  const others = sources
    .flatMap(({ tables }) => tables)
    .flatMap(({ table, select_permissions: grants = [] }) =>
      grants
        .filter(({ permission }) => permission.limit !== 1000)
        .map(({ permission }) => [typeof table === "string" ? table : table.name, permission.limit])
        .map((pair) => pair.join(" ")),
    );
  expect(new Set(others)).toEqual(new Set(["cep_project_device_config_assess_preferences 5000"]));
});

test("a longer list is cut without an error, even if more is asked for", async () => {
  const organisationId = tenant.client.id;
  await sql(
    `insert into audit_entry (organisation_id, operation, entity, entity_id)
     select $1, 'insert', 'project', number from generate_series(1, 1001) number`,
    [organisationId],
  );
  const { rows } = await admin.api.graphql<{ rows: unknown[] }>(
    `{ rows: audit_entry(where: { organisation_id: { _eq: "${organisationId}" } }, limit: 2000) { id } }`,
  );
  expect(rows).toHaveLength(1000);
});
