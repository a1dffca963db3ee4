import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadMetadata } from "./load.ts";

const FILES = {
  "version.yaml": "version: 3",
  "cron_triggers.yaml": "[]",
  "databases/databases.yaml": `
    - name: default
      kind: postgres
      configuration: {connection_info: {database_url: {from_env: URL}}}
      tables: "!include default/tables/tables.yaml"`,
  "databases/default/tables/tables.yaml": '- "!include public_card.yaml"',
  "databases/default/tables/public_card.yaml": "table: {schema: public, name: card}",
  "actions.graphql": `
    type Query { "Finds one." find(by: Terms!): [Found!] }
    input Terms { side: Side }
    enum Side { left }
    type Found { id: Int! }`,
  "actions.yaml": `
    actions:
      - {name: find, definition: {kind: "", handler: "{{URL}}"}, permissions: [{role: member}]}
    custom_types:
      objects:
        - name: Found
          relationships: [{name: card, type: object, remote_table: card, field_mapping: {id: id}}]`,
};

async function load(changes: Record<string, string> = {}) {
  const directory = await mkdtemp(path.join(os.tmpdir(), "engine-metadata-"));
  onTestFinished(() => rm(directory, { recursive: true }));
  for (const [name, content] of Object.entries({ ...FILES, ...changes })) {
    await mkdir(path.dirname(path.join(directory, name)), { recursive: true });
    await writeFile(path.join(directory, name), content);
  }
  return loadMetadata(directory);
}

test("follows includes, and joins action signatures to their settings", async () => {
  const metadata = await load();
  expect(metadata.sources[0]?.tables).toEqual([{ table: { schema: "public", name: "card" } }]);
  expect(metadata.actions).toEqual([
    {
      name: "find",
      comment: "Finds one.",
      permissions: [{ role: "member" }],
      definition: {
        type: "query",
        handler: "{{URL}}",
        arguments: [{ name: "by", type: "Terms!" }],
        output_type: "[Found!]",
      },
    },
  ]);
  expect(metadata.custom_types).toMatchObject({
    enums: [{ name: "Side", values: [{ value: "left" }] }],
    input_objects: [{ name: "Terms", fields: [{ name: "side", type: "Side" }] }],
    objects: [{ fields: [{ name: "id", type: "Int!" }], relationships: [{ name: "card" }] }],
  });
});

test("accepts action files with nothing in them", async () => {
  const metadata = await load({ "actions.yaml": "", "actions.graphql": "# Generated\n" });
  expect(metadata.actions).toEqual([]);
});

test.each([
  ["cron_triggers.yaml is outside the subset", { "cron_triggers.yaml": "- name: nightly" }],
  ["not in actions.graphql", { "actions.graphql": "" }],
  ["exactly one entry in actions.yaml", { "actions.yaml": "" }],
  ["may not hold", { "actions.graphql": "union Either = A | B" }],
  ["default value", { "actions.graphql": "type Query { find(n: Int = 1): Int }" }],
  ["includes itself", { "databases/default/tables/tables.yaml": '"!include tables.yaml"' }],
  ["version must be 3", { "version.yaml": "version: 2" }],
])("refuses a directory with: %s", async (problem, changes) => {
  await expect(load(changes)).rejects.toThrow(problem);
});
