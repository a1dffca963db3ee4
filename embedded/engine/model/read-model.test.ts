import { type GraphQLObjectType, GraphQLSchema, printType, validateSchema } from "graphql";
import { beforeAll, expect, test } from "vitest";
import { buildSchemas } from "../engine.ts";
import type { Metadata } from "../metadata/types.ts";
import { useDatabase } from "../testing/database.ts";
import { fixtureMetadata, metadataFor } from "../testing/fixture.ts";

const database = useDatabase();
beforeAll(() =>
  database.sql(`
    create table card_aggregate (id int);
    create table colour (name text primary key);
    create function shuffle(board) returns int language sql as 'select 1'`),
);

const build = (metadata: object) =>
  buildSchemas({ databaseUrl: database.url, metadata: metadata as Metadata });
const tables = (...entries: object[]) => metadataFor(entries as never);
const grant = (table: string, operation: string, permission: object, role = "member") =>
  tables({ table, [`${operation}_permissions`]: [{ role, permission }] });
const filter = (rule: object) => grant("card", "select", { columns: ["id"], filter: rule });
const related = (name: string, using: object, ...others: object[]) =>
  tables({ table: "card", object_relationships: [{ name, using }] }, ...others);
const computed = (name: string) =>
  tables({ table: "board", computed_fields: [{ name: "x", definition: { function: name } }] });
const action = (definition: object, name = "act", types = {}) => ({
  ...tables({ table: "card" }),
  actions: [{ name, definition: { handler: "{{URL}}", output_type: "Int", ...definition } }],
  custom_types: types,
});

test("builds a valid schema for each role", async () => {
  const schemas = await build(fixtureMetadata());
  expect([...schemas.keys()]).toEqual(["admin", "coach", "member", "reviewer"]);
  for (const schema of schemas.values()) {
    const checked = new GraphQLSchema({ ...schema.toConfig(), assumeValid: false });
    expect(validateSchema(checked)).toEqual([]);
  }
});

test("a type holds only what the role may select, described by the database's comments", async () => {
  const board = (await build(fixtureMetadata()))
    .get("coach")
    ?.getType("board") as GraphQLObjectType;
  expect(Object.keys(board.getFields())).toEqual([
    "cards",
    "cards_aggregate",
    "id",
    "title",
    "total",
  ]);
  expect(board.description).toBe("A wall of cards.");
  expect(printType(board)).toContain('"""Shown on top."""\n  title: String!');
});

test.each([
  ["remote_schemas is outside the subset", { ...tables(), remote_schemas: [] }],
  ["event_triggers is outside the subset", tables({ table: "card", event_triggers: [] })],
  [
    "backend_only is outside the subset",
    grant("card", "insert", { check: {}, backend_only: true }),
  ],
  ['kind must be "synchronous"', action({ kind: "asynchronous" })],
  ["exactly one source", { version: 3, sources: [] }],
  ["filter is missing", grant("card", "select", { columns: "*" })],
  ["_regex is outside the subset", filter({ author: { _regex: "a" } })],
  ["no such table", tables({ table: "missing" })],
  [
    "tracked more than once",
    tables({ table: "card" }, { table: { schema: "public", name: "card" } }),
  ],
  ['has no column "missing"', grant("card", "select", { columns: ["missing"], filter: {} })],
  ['has no column "absent"', filter({ absent: { _eq: 1 } })],
  ["does not apply", filter({ points: { _like: "1%" } })],
  ["expected Number", filter({ points: { _eq: true } })],
  ["different types", filter({ points: { _ceq: "author" } })],
  ["is not tracked", filter({ _exists: { _table: "team", _where: {} } })],
  ["admin role", grant("card", "delete", { filter: {} }, "admin")],
  ["is generated", grant("board", "insert", { columns: ["shout"], check: {} })],
  ["cannot delete through this view", grant("team_rank", "delete", { filter: {} })],
  [
    "no foreign key",
    related("board", { foreign_key_constraint_on: "board_id" }, { table: "board" }),
  ],
  ["is not tracked", related("board", { foreign_key_constraint_on: ["board_id", "team_id"] })],
  ["already exists", related("points", { foreign_key_constraint_on: "board_id" })],
  ["VOLATILE", computed("shuffle")],
  ["no function", computed("missing")],
  ["needs one text key", tables({ table: "team", is_enum: true })],
  ["has no rows", tables({ table: "colour", is_enum: true })],
  ['"card_aggregate"', tables({ table: "card" }, { table: "card_aggregate" })],
  ['"delete_card" appears more than once', action({}, "delete_card")],
  ['the type "Missing" is not defined', action({ output_type: "Missing" })],
  [
    "is not an input type",
    action({ arguments: [{ name: "a", type: "Out" }] }, "act", {
      objects: [{ name: "Out", fields: [{ name: "id", type: "Int" }] }],
    }),
  ],
])("refuses metadata with: %s", async (problem, metadata) => {
  await expect(build(metadata)).rejects.toThrow(problem);
});

test("names every problem at once, with its place", async () => {
  await expect(build(tables({ table: "one" }, { table: "two" }))).rejects.toMatchObject({
    problems: [
      expect.stringContaining('"public"."one"'),
      expect.stringContaining('"public"."two"'),
    ],
  });
});
