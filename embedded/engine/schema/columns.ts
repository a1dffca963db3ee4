import type {
  GraphQLEnumType,
  GraphQLInputFieldConfig,
  GraphQLList,
  GraphQLNonNull,
  GraphQLScalarType,
} from "graphql";
import { type PgType, scalarName } from "../catalog/pg-types.ts";
import type { Subject } from "../model/conditions.ts";
import type { Column, Relationship, Table } from "../model/types.ts";
import { withRule } from "./input-rules.ts";
import { type InputFields, listOfType, nonNull, type Registry, type TypeName } from "./registry.ts";

export type ValueType =
  GraphQLScalarType | GraphQLEnumType | GraphQLList<GraphQLNonNull<GraphQLScalarType>>;

export function tableTypeName(table: Table, suffix: string, description?: string): TypeName {
  return { name: `${table.name}${suffix}`, owner: `the table ${table.sql}`, description };
}

export function scalarType(types: Registry, type: PgType): ValueType {
  const scalar = types.scalar(scalarName(type.element ?? type));
  return type.element ? listOfType(scalar) : scalar;
}

export function enumTableOf(subject: Subject): Table | undefined {
  return subject.kind === "column" ? subject.enumTable : undefined;
}

export function valueType(types: Registry, subject: Subject): ValueType {
  const enumTable = enumTableOf(subject);
  if (!enumTable) return scalarType(types, subject.type);
  return types.enumeration(tableTypeName(enumTable, "_enum"), () =>
    (enumTable.enumValues ?? []).map(({ value, comment }) => [value, { description: comment }]),
  );
}

export function columnInput(types: Registry, column: Column): GraphQLInputFieldConfig {
  const pgType = column.enumTable ? undefined : column.type;
  return {
    type: valueType(types, column),
    description: column.comment,
    ...withRule({ pgType, refusesNull: !column.isNullable }),
  };
}

export function selectableColumns(types: Registry, table: Table): Column[] {
  return table.select.get(types.role)?.columns ?? [];
}

export function visibleRelationships(
  types: Registry,
  relationships: Map<string, Relationship>,
): Relationship[] {
  return [...relationships.values()].filter(({ target }) => target.select.has(types.role));
}

/** `t_select_column`, unless the role may select no column. */
export function columnEnum(types: Registry, table: Table): GraphQLEnumType | undefined {
  const columns = selectableColumns(types, table);
  if (columns.length === 0) return undefined;
  const id = tableTypeName(table, "_select_column", `select columns of table "${table.name}"`);
  return types.enumeration(id, () => columns.map(({ name }) => [name, {}]));
}

/** One required input for each key column, unless the role cannot see the whole key. */
export function keyInputs(types: Registry, table: Table): InputFields | undefined {
  const columns = selectableColumns(types, table);
  const key = table.primaryKey;
  if (key.length === 0 || !key.every((column) => columns.includes(column))) return undefined;
  return key.map((column) => [
    column.name,
    { ...columnInput(types, column), type: nonNull(valueType(types, column)) },
  ]);
}
