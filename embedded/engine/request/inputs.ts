import {
  getNamedType,
  getNullableType,
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLInputObjectType,
  type GraphQLInputType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  Kind,
} from "graphql";
import { postgresText } from "../catalog/column-values.ts";
import { invalid, required } from "../common/errors.ts";
import { emptyObject, type Json, type JsonObject } from "../common/json.ts";
import { type InputRule, ruleOf } from "../schema/input-rules.ts";
import { describe, type Given, itemsOf, membersOf, toJson, VALUE_COST } from "./given.ts";
import { refuseDeepNesting } from "./operation.ts";
import { mismatch, readEnum, readLimit, readOffset, readScalar } from "./scalars.ts";
import { checkUsage, type InputContext } from "./variables.ts";

interface Place {
  context: InputContext;
  path: string;
  depth: number;
}

interface Slot {
  type: GraphQLInputType;
  rule: InputRule;
  hasDefault?: boolean;
}

/**
 * Validates the arguments of a field, or the members of an input object, as Hasura does.
 * Values bound for columns come back as Postgres text.
 */
export function readInputs(
  definitions: readonly (GraphQLArgument | GraphQLInputField)[],
  givenByName: Map<string, Given>,
  place: Place,
): JsonObject {
  const values = emptyObject();
  for (const definition of definitions) {
    const { name, type, defaultValue } = definition;
    const given = givenByName.get(name);
    const hasDefault = defaultValue !== undefined;
    if (given) {
      const slot = { type, rule: ruleOf(definition), hasDefault };
      values[name] = readValue(slot, given, inside(place, `.${name}`));
    } else if (hasDefault) {
      values[name] = defaultValue as Json;
    } else if (isNonNullType(type)) {
      throw invalid(`missing required field '${name}'`, `${place.path}.${name}`);
    }
  }
  return values;
}

function inside({ context, path, depth }: Place, step: string): Place {
  refuseDeepNesting(depth);
  context.inputBudget.spend(VALUE_COST);
  return { context, path: path + step, depth: depth + 1 };
}

function readValue(slot: Slot, written: Given, place: Place): Json {
  const { rule } = slot;
  const { path, context } = place;
  const given = followVariable(slot, written, place);
  const isNull = describe(given) === "null";
  if (isNull && !isNonNullType(slot.type) && !rule.refusesNull) return null;

  const type = getNullableType(slot.type);
  // An array column takes its list as one value, which may also be written as a Postgres literal.
  if (rule.pgType && (rule.pgType.element || !isListType(type))) {
    if (isNull) throw invalid(`unexpected null value for type '${getNamedType(type).name}'`, path);
    return postgresText(rule.pgType, toJson(given, context), path);
  }
  if (isListType(type)) {
    if (isNull) throw invalid("expected a list, but found null", path);
    const itemSlot = { type: type.ofType, rule: { pgType: rule.pgType } };
    const items = itemsOf(given) ?? [given];
    return items.map((item, index) => readValue(itemSlot, item, inside(place, `[${index}]`)));
  }
  if (isInputObjectType(type)) return readObject(type, given, place);

  const leaf = { given, json: toJson(given, context), path };
  if (rule.paging) return rule.paging === "limit" ? readLimit(leaf) : readOffset(leaf);
  return isEnumType(type) ? readEnum(type, leaf) : readScalar(type, leaf);
}

function followVariable(slot: Slot, given: Given, { context, path }: Place): Given {
  if (!("node" in given) || given.node.kind !== Kind.VARIABLE) return given;
  const variable = required(context.variables.get(given.node.name.value), "a variable");
  checkUsage(variable, slot.type, slot.hasDefault ?? false, path);
  return variable.value;
}

function readObject(type: GraphQLInputObjectType, given: Given, place: Place): JsonObject {
  const members = membersOf(given);
  if (!members) throw mismatch("an object", type.name, given, place.path);
  const fields = type.getFields();
  for (const name of members.keys()) {
    if (!fields[name]) {
      throw invalid(`field '${name}' not found in type: '${type.name}'`, `${place.path}.${name}`);
    }
  }
  return readInputs(Object.values(fields), members, place);
}
