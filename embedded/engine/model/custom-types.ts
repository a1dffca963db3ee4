import { Kind, parseType, type TypeNode } from "graphql";
import type { Catalog } from "../catalog/catalog.ts";
import { scalarName } from "../catalog/pg-types.ts";
import { ADMIN_ROLE } from "../common/names.ts";
import { type Problems, refuse, refuseDuplicates } from "../metadata/problems.ts";
import type {
  ActionMetadata,
  CustomObject,
  Metadata,
  TypedName,
  TypeRelationshipMetadata,
} from "../metadata/types.ts";
import { columnOf, type Tables, trackedTable } from "./tables.ts";
import type { CustomType, Relationship } from "./types.ts";

const BUILT_IN_SCALARS = ["Int", "Float", "String", "Boolean", "ID"];

interface Known {
  types: Map<string, CustomType>;
  /** Scalars that need no declaration: GraphQL's own and Postgres's. */
  scalars: Set<string>;
  tables: Tables;
  sourceName: string | undefined;
}

/** Checks the actions and their types, and returns the types by name. */
export function resolveCustomTypes(
  metadata: Metadata,
  catalog: Catalog,
  tables: Tables,
  problems: Problems,
): Map<string, CustomType> {
  const declared = declaredTypes(metadata);
  const postgresScalars = [...catalog.types.values()]
    .filter(({ kind, element }) => kind === "base" && !element)
    .map(scalarName);
  const known: Known = {
    types: new Map(declared.map((type) => [type.definition.name, type])),
    scalars: new Set([...BUILT_IN_SCALARS, ...postgresScalars]),
    tables,
    sourceName: metadata.sources[0]?.name,
  };
  const actions = metadata.actions ?? [];
  problems.check("custom types", () => {
    refuseDuplicates(
      [...BUILT_IN_SCALARS, ...namesOf(declared.map((type) => type.definition))],
      "the type",
    );
  });
  problems.check("actions", () => refuseDuplicates(namesOf(actions), "the action"));
  for (const type of declared) {
    problems.check(`type "${type.definition.name}"`, () => resolveType(type, known));
  }
  for (const action of actions) {
    problems.check(`action "${action.name}"`, () => checkAction(action, known));
  }
  return known.types;
}

function namesOf(items: { name: string }[]): string[] {
  return items.map(({ name }) => name);
}

function declaredTypes({ custom_types: types }: Metadata): CustomType[] {
  return [
    ...(types?.scalars ?? []).map((definition) => ({ kind: "scalar" as const, definition })),
    ...(types?.enums ?? []).map((definition) => ({ kind: "enum" as const, definition })),
    ...(types?.input_objects ?? []).map((definition) => ({ kind: "input" as const, definition })),
    ...(types?.objects ?? []).map((definition) => ({
      kind: "object" as const,
      definition,
      relationships: new Map<string, Relationship>(),
    })),
  ];
}

function resolveType(type: CustomType, known: Known): void {
  if (type.kind === "scalar") return;
  if (type.kind === "enum") {
    const values = type.definition.values.map(({ value }) => value);
    if (values.length === 0) refuse("it has no values");
    refuseDuplicates(values, "the value");
    return;
  }
  if (type.definition.fields.length === 0) refuse("it has no fields");
  checkFields(type.definition.fields, type.kind, known);
  if (type.kind === "input") return;
  const relationships = type.definition.relationships ?? [];
  refuseDuplicates(namesOf([...type.definition.fields, ...relationships]), "the field");
  for (const given of relationships) {
    type.relationships.set(given.name, relationship(type.definition, given, known));
  }
}

function checkAction({ definition, permissions }: ActionMetadata, known: Known): void {
  checkFields(definition.arguments ?? [], "input", known);
  checkReference(definition.output_type, "object", known);
  const roles = (permissions ?? []).map(({ role }) => role);
  if (roles.includes(ADMIN_ROLE)) refuse("the admin role cannot be given permissions");
  refuseDuplicates(roles, "the role");
}

function checkFields(fields: TypedName[], side: "input" | "object", known: Known): void {
  refuseDuplicates(namesOf(fields), "the name");
  for (const { type } of fields) checkReference(type, side, known);
}

function checkReference(reference: string, side: "input" | "object", known: Known): void {
  const name = baseName(parseReference(reference));
  const kind = known.types.get(name)?.kind ?? (known.scalars.has(name) ? "scalar" : undefined);
  if (!kind) refuse(`the type "${name}" is not defined`);
  if (kind !== "scalar" && kind !== "enum" && kind !== side) {
    refuse(`"${name}" is not an ${side === "input" ? "input" : "output"} type`);
  }
}

function parseReference(reference: string): TypeNode {
  try {
    return parseType(reference);
  } catch {
    return refuse(`"${reference}" is not a GraphQL type`);
  }
}

function baseName(node: TypeNode): string {
  return node.kind === Kind.NAMED_TYPE ? node.name.value : baseName(node.type);
}

function relationship(
  owner: CustomObject,
  given: TypeRelationshipMetadata,
  known: Known,
): Relationship {
  const source = given.source ?? "default";
  if (source !== known.sourceName) refuse(`the source "${source}" does not exist`);
  const target = trackedTable(known.tables, given.remote_table);
  const mapping = Object.entries(given.field_mapping).map(([from, to]) => {
    const field = owner.fields.find(({ name }) => name === from);
    if (!field) refuse(`the relationship "${given.name}" uses the unknown field "${from}"`);
    const isObject = known.types.get(baseName(parseReference(field.type)))?.kind === "object";
    if (isObject || field.type.includes("[")) {
      refuse(`the relationship "${given.name}" cannot join on "${from}", a list or an object`);
    }
    return { from, to: columnOf(target, to) };
  });
  if (mapping.length === 0) refuse(`the relationship "${given.name}" has no field mapping`);
  return { kind: given.type, name: given.name, target, mapping, isNullable: true };
}
