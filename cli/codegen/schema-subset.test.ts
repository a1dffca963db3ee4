import { buildSchema } from "graphql";
import { expect, test } from "vitest";
import { subsetProblems } from "./schema-subset.ts";

const OURS = `
  schema { query: root }
  scalar uuid
  enum order { asc desc }
  input filter { id: uuid }
  type project { id: uuid! tags: [String!] }
  type root { project(where: filter, order: order = asc): [project!]! }`;

const problemsAfter = (from: string, to: string) =>
  subsetProblems(buildSchema(OURS), buildSchema(OURS.replaceAll(from, to)));

test.each([
  ["a type", "scalar uuid", "scalar uuid scalar jsonb"],
  ["a field", "id: uuid!", "id: uuid! name: String!"],
  ["an optional argument", "where: filter", "where: filter, limit: Int"],
  ["an argument with a default", "where: filter", "where: filter, limit: Int! = 5"],
  ["an optional input field", "{ id: uuid }", "{ id: uuid name: String }"],
  ["an enum's value", "asc desc", "asc desc random"],
])("the other schema may add %s", (_, from, to) => {
  expect(problemsAfter(from, to)).toEqual([]);
});

test.each([
  ["tags: [String!]", "", "project.tags is missing"],
  ["id: uuid!", "id: uuid", "project.id is uuid, not uuid!"],
  ["[String!]", "[String!]!", "project.tags is [String!]!, not [String!]"],
  ["where: filter,", "", "root.project.where is missing"],
  ["where: filter", "where: filter!", "root.project.where is filter!, not filter"],
  ["= asc", "= desc", 'root.project.order is order = "desc", not order = "asc"'],
  ["where: filter", "where: filter, limit: Int!", "root.project.limit is also required"],
  ["{ id: uuid }", "{ id: String }", "filter.id is String, not uuid"],
  ["{ id: uuid }", "{ id: uuid name: String! }", "filter.name is also required"],
  ["asc desc", "asc", "order.desc is missing"],
  ["scalar uuid", "enum uuid { a }", "uuid is GraphQLEnumType, not GraphQLScalarType"],
  ["query: root", "query: project", "The root root is project, not root"],
])("changing %s to '%s' is reported", (from, to, problem) => {
  expect(problemsAfter(from, to)).toEqual([problem]);
});

test("a renamed type is reported wherever it is used", () => {
  expect(problemsAfter("filter", "bool_exp")).toEqual([
    "filter is missing",
    "root.project.where is bool_exp, not filter",
  ]);
});
