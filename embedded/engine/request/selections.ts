import {
  type DirectiveNode,
  type FieldNode,
  getNamedType,
  type GraphQLField,
  GraphQLIncludeDirective,
  type GraphQLObjectType,
  type GraphQLSchema,
  GraphQLSkipDirective,
  isObjectType,
  Kind,
  print,
  SchemaMetaFieldDef,
  type SelectionNode,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
} from "graphql";
import { invalid, required } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { MAX_EXPANDED_MEGABYTES, MAX_SELECTIONS } from "../common/limits.ts";
import { Budget } from "./budget.ts";
import { namedValues } from "./given.ts";
import { readInputs } from "./inputs.ts";
import { type Operation, refuseDeepNesting } from "./operation.ts";
import { type InputContext, resolveVariables } from "./variables.ts";

export const TYPENAME = "__typename";

/** A validated field, with fragments expanded, directives applied and variables filled in. */
export interface Selection {
  /** The name under which the result is returned. */
  key: string;
  name: string;
  parentTypeName: string;
  field: GraphQLField<unknown, unknown>;
  args: JsonObject;
  children: Selection[];
  /** Where errors are said to be. */
  path: string;
}

interface Context extends InputContext {
  schema: GraphQLSchema;
  operation: Operation;
  fieldBudget: Budget;
}

interface Level {
  type: GraphQLObjectType;
  path: string;
  depth: number;
}

type SameKeyFields = [FieldNode, ...FieldNode[]];

interface Collected {
  fieldsByKey: Map<string, SameKeyFields>;
  fragments: Set<unknown>;
}

const argumentTexts = new WeakMap<FieldNode, string>();

/** Validates an operation against a role's schema, and returns its root fields. */
export function readSelections(
  schema: GraphQLSchema,
  operation: Operation,
  supplied: JsonObject,
): Selection[] {
  const { definition } = operation;
  const variables = resolveVariables(operation, supplied);
  const [directive] = definition.directives ?? [];
  if (directive) {
    throw invalid(
      `directive '${directive.name.value}' is not allowed on a ${definition.operation}`,
    );
  }
  const type = schema.getRootType(definition.operation);
  if (!type) throw invalid(`no ${definition.operation}s exist`);
  const fieldBudget = new Budget(
    MAX_SELECTIONS,
    `the request selects more than ${MAX_SELECTIONS} fields`,
  );
  const inputBudget = new Budget(
    MAX_EXPANDED_MEGABYTES * 1024 * 1024,
    `the request's arguments expand to more than ${MAX_EXPANDED_MEGABYTES} MB`,
  );
  const context = { schema, operation, variables, fieldBudget, inputBudget };
  const level = { type, path: "$.selectionSet", depth: 0 };
  return readLevel(definition.selectionSet.selections, level, context);
}

function readLevel(nodes: readonly SelectionNode[], level: Level, context: Context): Selection[] {
  const fieldsByKey = new Map<string, SameKeyFields>();
  collectFields(nodes, level, context, { fieldsByKey, fragments: new Set() });
  return [...fieldsByKey].map(([key, fields]) => readField(key, fields, level, context));
}

function collectFields(
  nodes: readonly SelectionNode[],
  level: Level,
  context: Context,
  { fieldsByKey, fragments }: Collected,
): void {
  refuseDeepNesting(level.depth);
  for (const node of nodes) {
    context.fieldBudget.spend();
    if (!isIncluded(node.directives ?? [], level.path, context)) continue;
    if (node.kind === Kind.FIELD) {
      const key = (node.alias ?? node.name).value;
      const earlier = fieldsByKey.get(key);
      if (earlier) earlier.push(node);
      else fieldsByKey.set(key, [node]);
      continue;
    }
    const fragment =
      node.kind === Kind.INLINE_FRAGMENT
        ? node
        : required(context.operation.fragments.get(node.name.value), "a fragment");
    // Hasura passes over a fragment on another type without an error.
    if (fragment.typeCondition && fragment.typeCondition.name.value !== level.type.name) continue;
    if (fragments.has(fragment)) continue;
    fragments.add(fragment);
    const inner = { ...level, depth: level.depth + 1 };
    collectFields(fragment.selectionSet.selections, inner, context, { fieldsByKey, fragments });
  }
}

function isIncluded(nodes: readonly DirectiveNode[], path: string, context: Context): boolean {
  const names = nodes.map(({ name }) => name.value);
  const verdicts = nodes.map((node, index) => {
    const name = node.name.value;
    const directive = [GraphQLIncludeDirective, GraphQLSkipDirective].find(
      (known) => known.name === name,
    );
    if (!directive) throw invalid(`directive '${name}' is not defined in the schema`, path);
    if (names.indexOf(name) !== index) {
      throw invalid(`the following directives are used more than once: ['${name}']`, path);
    }
    const place = { context, path: `${path}.${name}.args`, depth: 0 };
    const { if: condition } = readInputs(directive.args, namedValues(node.arguments), place);
    return condition === (directive === GraphQLIncludeDirective);
  });
  return verdicts.every(Boolean);
}

function readField(key: string, nodes: SameKeyFields, level: Level, context: Context): Selection {
  refuseConflicts(key, nodes, level.path);
  const name = nodes[0].name.value;
  const path = `${level.path}.${name}`;
  const field = findField(level.type, name, context.schema);
  if (!field) throw invalid(`field '${name}' not found in type: '${level.type.name}'`, path);

  const given = namedValues(nodes[0].arguments);
  for (const argument of given.keys()) {
    if (!field.args.some((known) => known.name === argument)) {
      throw invalid(`'${name}' has no argument named '${argument}'`, path);
    }
  }
  const place = { context, path: `${path}.args`, depth: 0 };
  const args = readInputs(field.args, given, place);
  const selection = { key, name, parentTypeName: level.type.name, field, args, path };

  const type = getNamedType(field.type);
  const inner = nodes.flatMap((node) => node.selectionSet?.selections ?? []);
  if (!isObjectType(type)) {
    if (inner.length > 0) throw invalid("unexpected subselection set for non-object field", path);
    return { ...selection, children: [] };
  }
  const innerLevel = { type, path: `${path}.selectionSet`, depth: level.depth + 1 };
  if (inner.length === 0)
    throw invalid(`missing selection set for '${type.name}'`, innerLevel.path);
  return { ...selection, children: readLevel(inner, innerLevel, context) };
}

function findField(
  type: GraphQLObjectType,
  name: string,
  schema: GraphQLSchema,
): GraphQLField<unknown, unknown> | undefined {
  if (name === TYPENAME) return TypeNameMetaFieldDef;
  const introspection =
    type === schema.getQueryType() ? [SchemaMetaFieldDef, TypeMetaFieldDef] : [];
  return type.getFields()[name] ?? introspection.find((field) => field.name === name);
}

function refuseConflicts(key: string, [first, ...others]: SameKeyFields, path: string): void {
  if (others.length === 0) return;
  const name = first.name.value;
  const expected = printedArguments(first);
  for (const other of others) {
    if (other.name.value !== name) {
      throw invalid(
        `selection of both '${name}' and '${other.name.value}' specify the same response name, '${key}'`,
        path,
      );
    }
    if (printedArguments(other) !== expected) {
      throw invalid(`inconsistent arguments between multiple selections of field '${name}'`, path);
    }
  }
}

function printedArguments(node: FieldNode): string {
  const text = argumentTexts.get(node) ?? (node.arguments ?? []).map(print).sort().join();
  argumentTexts.set(node, text);
  return text;
}
