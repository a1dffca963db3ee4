import {
  GraphQLIncludeDirective,
  type GraphQLObjectType,
  GraphQLSchema,
  GraphQLSkipDirective,
  GraphQLString,
} from "graphql";
import type { Model } from "../model/types.ts";
import { actionRoots } from "./actions.ts";
import { writeRoots } from "./mutations.ts";
import { nonNull, Registry } from "./registry.ts";
import { readRoots, type RootField } from "./roots.ts";

export const NO_QUERIES_FIELD = "no_queries_available";
export const NO_QUERIES_MESSAGE =
  "There are no queries available to the current role. Either there are no sources or remote " +
  "schemas configured, or the current role doesn't have the required permissions.";

export function buildRoleSchema(model: Model, role: string): GraphQLSchema {
  const types = new Registry(role);
  const reads = model.tables.flatMap((table) => readRoots(types, table));
  const writes = model.tables.flatMap((table) => writeRoots(types, table));
  const queries = [...reads, ...actionRoots(types, model, "query")];
  const mutations = [...writes, ...actionRoots(types, model, "mutation")];
  return new GraphQLSchema({
    query: rootType(types, "query_root", queries) ?? emptyQueryRoot(types),
    mutation: rootType(types, "mutation_root", mutations),
    subscription: rootType(types, "subscription_root", reads),
    directives: [GraphQLIncludeDirective, GraphQLSkipDirective],
    // Hasura serves a type with no fields when a permission lists no columns.
    assumeValid: true,
  });
}

function rootType(
  types: Registry,
  name: string,
  fields: RootField[],
): GraphQLObjectType | undefined {
  if (fields.length === 0) return undefined;
  return types.object({ name, owner: "a root" }, () =>
    fields.map((field) => [field.name, { ...field.config, extensions: { root: field.root } }]),
  );
}

function emptyQueryRoot(types: Registry): GraphQLObjectType {
  return types.object({ name: "query_root", owner: "a root" }, () => [
    [NO_QUERIES_FIELD, { type: nonNull(GraphQLString), description: NO_QUERIES_MESSAGE }],
  ]);
}
