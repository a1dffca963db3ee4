import {
  assertInputType,
  assertNullableType,
  assertOutputType,
  GraphQLList,
  type GraphQLNamedType,
  type GraphQLType,
  Kind,
  parseType,
  type TypeNode,
} from "graphql";
import { ADMIN_ROLE } from "../common/names.ts";
import type { TypedName } from "../metadata/types.ts";
import type { Model } from "../model/types.ts";
import { type InputFields, nonNull, type OutputFields, type Registry } from "./registry.ts";
import type { RootField } from "./roots.ts";
import { relationshipFields } from "./rows.ts";

export function actionRoots(
  types: Registry,
  model: Model,
  operation: "query" | "mutation",
): RootField[] {
  const offered = model.actions.filter(({ definition, permissions }) => {
    const isPermitted = (permissions ?? []).some(({ role }) => role === types.role);
    const isOfOperation = (definition.type ?? "mutation") === operation;
    return isOfOperation && (isPermitted || types.role === ADMIN_ROLE);
  });
  return offered.map((action) => ({
    name: action.name,
    root: { kind: "action", action },
    config: {
      type: assertOutputType(referenced(types, model, parseType(action.definition.output_type))),
      args: Object.fromEntries(inputFields(types, model, action.definition.arguments ?? [])),
      description: action.comment,
    },
  }));
}

function inputFields(types: Registry, model: Model, fields: TypedName[]): InputFields {
  return fields.map(({ name, type, description }) => [
    name,
    { type: assertInputType(referenced(types, model, parseType(type))), description },
  ]);
}

function outputFields(types: Registry, model: Model, fields: TypedName[]): OutputFields {
  return fields.map(({ name, type, description }) => [
    name,
    { type: assertOutputType(referenced(types, model, parseType(type))), description },
  ]);
}

function referenced(types: Registry, model: Model, node: TypeNode): GraphQLType {
  if (node.kind === Kind.NAMED_TYPE) return namedType(types, model, node.name.value);
  const inner = referenced(types, model, node.type);
  return node.kind === Kind.LIST_TYPE ? new GraphQLList(inner) : nonNull(assertNullableType(inner));
}

function namedType(types: Registry, model: Model, name: string): GraphQLNamedType {
  const custom = model.customTypes.get(name);
  const id = { name, owner: "a custom type", description: custom?.definition.description };
  switch (custom?.kind) {
    case "enum":
      return types.enumeration(id, () =>
        custom.definition.values.map(({ value, description }) => [value, { description }]),
      );
    case "input":
      return types.input(id, () => inputFields(types, model, custom.definition.fields));
    case "object":
      return types.object(id, () => [
        ...outputFields(types, model, custom.definition.fields),
        ...relationshipFields(types, custom.relationships),
      ]);
    default:
      return types.scalar(name, id.description);
  }
}
