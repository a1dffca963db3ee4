import {
  type DocumentNode,
  type FragmentDefinitionNode,
  Kind,
  type OperationDefinitionNode,
  parse,
  type SelectionSetNode,
  visit,
} from "graphql";
import { invalid, refusal } from "../common/errors.ts";
import { isObject, type Json, type JsonObject } from "../common/json.ts";
import { MAX_NESTING } from "../common/limits.ts";

export interface GraphqlRequest {
  query: string;
  variables: JsonObject;
  operationName?: string;
}

/** The chosen operation of a document, with all that is independent of role and variables. */
export interface Operation {
  definition: OperationDefinitionNode;
  fragments: Map<string, FragmentDefinitionNode>;
  usedVariables: Set<string>;
}

export function readRequest(body: Json | undefined): GraphqlRequest {
  if (Array.isArray(body)) throw refusal("not-supported", "batched requests are not supported");
  if (!isObject(body) || typeof body.query !== "string") {
    throw refusal("parse-failed", 'the request must be an object with a "query" string');
  }
  refuseDeepJson(body, 0);
  const variables = body.variables ?? {};
  if (!isObject(variables)) throw refusal("parse-failed", "expected an object", "$.variables");
  const operationName = body.operationName ?? undefined;
  if (operationName !== undefined && typeof operationName !== "string") {
    throw refusal("parse-failed", "expected a string", "$.operationName");
  }
  return { query: body.query, variables, operationName };
}

function refuseDeepJson(value: Json, depth: number): void {
  refuseDeepNesting(depth);
  if (!isObject(value) && !Array.isArray(value)) return;
  for (const member of Object.values(value)) refuseDeepJson(member, depth + 1);
}

export function parseOperation({ query, operationName }: GraphqlRequest): Operation {
  const { definitions } = parseDocument(query);
  const operations = definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  const fragments = new Map<string, FragmentDefinitionNode>();
  for (const node of definitions.filter((found) => found.kind === Kind.FRAGMENT_DEFINITION)) {
    if (fragments.has(node.name.value)) {
      throw refusal("parse-failed", `multiple definitions for fragment "${node.name.value}"`);
    }
    fragments.set(node.name.value, node);
  }
  const definition = chooseOperation(operations, operationName);
  const reached = reachedFragments(definition.selectionSet, fragments);
  return { definition, fragments, usedVariables: variablesIn([definition, ...reached]) };
}

function parseDocument(query: string): DocumentNode {
  try {
    return parse(query, { noLocation: true });
  } catch {
    throw invalid("not a valid graphql query", "$.query");
  }
}

function chooseOperation(
  operations: OperationDefinitionNode[],
  name: string | undefined,
): OperationDefinitionNode {
  if (name !== undefined) {
    const named = operations.find((operation) => operation.name?.value === name);
    if (!named) throw invalid(`no such operation found in the document: "${name}"`);
    return named;
  }
  const [only, another] = operations;
  if (only && !another) return only;
  throw invalid(
    "exactly one operation has to be present in the document when operationName is not specified",
  );
}

function reachedFragments(
  root: SelectionSetNode,
  fragments: Map<string, FragmentDefinitionNode>,
): Set<FragmentDefinitionNode> {
  const reached = new Set<FragmentDefinitionNode>();

  function walk(set: SelectionSetNode, path: string, enclosing: string[], depth: number): void {
    refuseDeepNesting(depth);
    for (const node of set.selections) {
      if (node.kind === Kind.INLINE_FRAGMENT) {
        walk(node.selectionSet, path, enclosing, depth + 1);
        continue;
      }
      const name = node.name.value;
      const innerPath = `${path}.selectionSet.${name}`;
      if (node.kind === Kind.FIELD) {
        if (node.selectionSet) walk(node.selectionSet, innerPath, enclosing, depth + 1);
        continue;
      }
      const fragment = spreadTarget(name, fragments, enclosing, `${path}.selectionSet`);
      if (reached.has(fragment)) continue;
      walk(fragment.selectionSet, innerPath, [...enclosing, name], depth + 1);
      reached.add(fragment);
    }
  }

  walk(root, "$", [], 0);
  return reached;
}

function spreadTarget(
  name: string,
  fragments: Map<string, FragmentDefinitionNode>,
  enclosing: string[],
  path: string,
): FragmentDefinitionNode {
  if (enclosing.includes(name)) {
    const cycle = new Intl.ListFormat("en-US").format(enclosing.slice(enclosing.indexOf(name)));
    throw invalid(`the fragment definition(s) ${cycle} form a cycle`, path);
  }
  const fragment = fragments.get(name);
  if (!fragment) throw invalid(`reference to undefined fragment "${name}"`, path);
  return fragment;
}

function variablesIn(nodes: (OperationDefinitionNode | FragmentDefinitionNode)[]): Set<string> {
  const names = new Set<string>();
  for (const node of nodes) {
    visit(node, {
      VariableDefinition: () => false,
      Variable: ({ name }) => void names.add(name.value),
    });
  }
  return names;
}

export function refuseDeepNesting(depth: number): void {
  if (depth > MAX_NESTING) throw invalid(`the request is nested over ${MAX_NESTING} levels deep`);
}
