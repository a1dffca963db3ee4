import { readFile } from "node:fs/promises";
import path from "node:path";
import {
  type IntrospectionQuery,
  buildClientSchema,
  buildSchema,
  getIntrospectionQuery,
} from "graphql";
import { expect, test } from "vitest";
import { ALL_ROLES } from "#domain/tenancy";
import { subsetProblems } from "../../cli/codegen/schema-subset.ts";
import { ROOT } from "../../cli/paths.ts";
import { everyoneOf, tenant } from "../api/support/cast.ts";

const people = await everyoneOf(tenant);

// hasura/schema is the embedded engine's own work: `npm run codegen -- --check` holds it to that.
test.each(ALL_ROLES)("the server offers %s all that the embedded engine does", async (role) => {
  const engines = await readFile(path.join(ROOT, `hasura/schema/${role}.graphql`), "utf8");
  const served = await people[role].api.graphql<IntrospectionQuery>(getIntrospectionQuery());
  expect(subsetProblems(buildSchema(engines), buildClientSchema(served))).toEqual([]);
});
