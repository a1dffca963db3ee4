import {
  type GraphQLInputType,
  getNullableType,
  isListType,
  isNonNullType,
  Kind,
  print,
  type TypeNode,
  type VariableDefinitionNode,
} from "graphql";
import { invalid, refusal } from "../common/errors.ts";
import { type JsonObject, own } from "../common/json.ts";
import type { Budget } from "./budget.ts";
import type { Given } from "./given.ts";
import type { Operation } from "./operation.ts";

export interface Variable {
  definition: VariableDefinitionNode;
  value: Given;
}

export type Variables = Map<string, Variable>;

/** What all the input values of one request are read with. */
export interface InputContext {
  variables: Variables;
  /** In characters, roughly. */
  inputBudget: Budget;
}

/** Pairs declarations with values. Values are checked later, at each place where they are used. */
export function resolveVariables(operation: Operation, supplied: JsonObject): Variables {
  const variables: Variables = new Map();
  for (const definition of operation.definition.variableDefinitions ?? []) {
    const name = definition.variable.name.value;
    if (variables.has(name)) {
      throw refusal("parse-failed", `multiple definitions for variable "${name}"`);
    }
    variables.set(name, { definition, value: valueOf(definition, supplied) });
  }
  for (const name of operation.usedVariables) {
    if (!variables.has(name)) throw invalid(`unbound variable "${name}"`);
  }
  const unused = Object.keys(supplied).filter((name) => !operation.usedVariables.has(name));
  if (unused.length > 0) {
    throw invalid(`unexpected variables in variableValues: ${unused.join(", ")}`);
  }
  return variables;
}

function valueOf(definition: VariableDefinitionNode, supplied: JsonObject): Given {
  const name = definition.variable.name.value;
  const json = own(supplied, name);
  const isRequired = definition.type.kind === Kind.NON_NULL_TYPE;
  if (json === null && isRequired) {
    throw invalid(`null value found for non-nullable type: "${print(definition.type)}"`);
  }
  if (json !== undefined) return { json };
  if (definition.defaultValue) return { node: definition.defaultValue };
  if (isRequired) throw invalid(`expecting a value for non-nullable variable: "${name}"`);
  // Hasura reads an omitted variable as null, not as absent.
  return { json: null };
}

export function checkUsage(
  { definition }: Variable,
  location: GraphQLInputType,
  locationHasDefault: boolean,
  path: string,
): void {
  const { type, defaultValue, variable } = definition;
  const hasDefault = locationHasDefault || (defaultValue && defaultValue.kind !== Kind.NULL);
  if (fits(type, hasDefault ? getNullableType(location) : location)) return;
  throw invalid(
    `variable '${variable.name.value}' is declared as '${print(type)}', ` +
      `but used where '${String(location)}' is expected`,
    path,
  );
}

function fits(declared: TypeNode, location: GraphQLInputType): boolean {
  if (declared.kind === Kind.NON_NULL_TYPE) return fits(declared.type, getNullableType(location));
  if (isNonNullType(location)) return false;
  if (declared.kind === Kind.LIST_TYPE) {
    return isListType(location) && fits(declared.type, location.ofType);
  }
  return !isListType(location) && location.name === declared.name.value;
}
