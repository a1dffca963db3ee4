import { Kind, type ValueNode } from "graphql";
import { invalid, required } from "../common/errors.ts";
import {
  emptyObject,
  exactNumber,
  isObject,
  type Json,
  RawJson,
  stringifyJson,
} from "../common/json.ts";
import { refuseDeepNesting } from "./operation.ts";
import type { InputContext } from "./variables.ts";

/** An input value, written in the query or sent as a variable. The two follow different rules. */
export type Given = { node: ValueNode } | { json: Json };

/** What any value costs from the input budget, besides its text. */
export const VALUE_COST = 4;

const LITERAL_NAMES = {
  [Kind.INT]: "an integer",
  [Kind.FLOAT]: "a float",
  [Kind.STRING]: "a string",
  [Kind.BOOLEAN]: "a boolean",
  [Kind.NULL]: "null",
  [Kind.ENUM]: "an enum value",
  [Kind.LIST]: "a list",
  [Kind.OBJECT]: "an object",
  [Kind.VARIABLE]: "a variable",
} as const;

export type Description = (typeof LITERAL_NAMES)[keyof typeof LITERAL_NAMES] | "a number";

/** What kind of value this is, in the words of Hasura's messages. */
export function describe(given: Given): Description {
  if ("node" in given) return LITERAL_NAMES[given.node.kind];
  const { json } = given;
  if (json === null) return "null";
  if (typeof json === "string") return "a string";
  if (typeof json === "boolean") return "a boolean";
  if (typeof json === "number" || json instanceof RawJson) return "a number";
  return Array.isArray(json) ? "a list" : "an object";
}

export function itemsOf(given: Given): Given[] | undefined {
  if ("json" in given) {
    return Array.isArray(given.json) ? given.json.map((json) => ({ json })) : undefined;
  }
  return given.node.kind === Kind.LIST ? given.node.values.map((node) => ({ node })) : undefined;
}

export function membersOf(given: Given): Map<string, Given> | undefined {
  if ("json" in given) {
    if (!isObject(given.json)) return undefined;
    return new Map(Object.entries(given.json).map(([key, json]) => [key, { json }]));
  }
  return given.node.kind === Kind.OBJECT ? namedValues(given.node.fields) : undefined;
}

export function namedValues(
  nodes: readonly { name: { value: string }; value: ValueNode }[] = [],
): Map<string, Given> {
  const values = new Map(nodes.map(({ name, value }) => [name.value, { node: value }]));
  // Hasura's parser refuses a repeated name.
  if (values.size < nodes.length) throw invalid("not a valid graphql query", "$.query");
  return values;
}

export function toJson(given: Given, context: InputContext, depth = 0): Json {
  refuseDeepNesting(depth);
  if ("json" in given) {
    context.inputBudget.spend(stringifyJson(given.json).length);
    return given.json;
  }
  const { node } = given;
  context.inputBudget.spend(VALUE_COST + ("value" in node ? String(node.value).length : 0));
  const inner = (value: Given): Json => toJson(value, context, depth + 1);
  switch (node.kind) {
    case Kind.VARIABLE:
      return inner(required(context.variables.get(node.name.value), "a variable").value);
    case Kind.INT:
    case Kind.FLOAT:
      return exactNumber(node.value);
    case Kind.NULL:
      return null;
    case Kind.LIST:
      return node.values.map((item) => inner({ node: item }));
    case Kind.OBJECT: {
      const object = emptyObject();
      for (const field of node.fields) object[field.name.value] = inner({ node: field.value });
      return object;
    }
    default:
      return node.value;
  }
}
