import { buildSchema } from "graphql";
import { expect, test } from "vitest";
import { operationProblems } from "./operations.ts";

const schemaWith = (fields: string) =>
  buildSchema(`
    input mark_order_by { id: Int, notes: Int }
    type mark { ${fields} }
    type Query { mark(order_by: [mark_order_by!]): mark }`);
const schemas = new Map([
  ["auditor", schemaWith("id: Int, notes: String")],
  ["customer", schemaWith("id: Int")],
]);
const fragment = { path: "Row.graphql", text: "# roles: auditor\nfragment Row on mark { notes }" };
const problemsOf = (text: string) =>
  operationProblems([{ path: "Page.graphql", text }, fragment], schemas);

test("an operation that its roles may run has no problems", () => {
  expect(problemsOf("# roles: auditor\nquery Page { mark { ...Row } }")).toEqual([]);
});

test.each([
  ["# roles: auditor, customer\nquery Page { mark { ...Row } }", /as customer: .*"notes"/],
  ["query Page { mark { id } }", /# roles/],
  ["# roles: owner\nquery Page { mark { id } }", /no role owner/],
  ["# roles: auditor\nquery Page { mark(order_by: { id: 1, notes: 1 }) { id } }", /one key/],
])("%s is refused", (text, message) => {
  expect(problemsOf(text)).toEqual([expect.stringMatching(message)]);
});
