import { GraphQLBoolean, GraphQLFloat, GraphQLInt, type GraphQLObjectType } from "graphql";
import { hasExtremes, isNumeric } from "../catalog/pg-types.ts";
import type { Column, Table } from "../model/types.ts";
import { columnEnum, selectableColumns, tableTypeName, valueType } from "./columns.ts";
import { NOT_NULL_IF_GIVEN } from "./input-rules.ts";
import {
  listOfType,
  nonNull,
  type OutputField,
  type OutputFields,
  type Registry,
} from "./registry.ts";

export interface Aggregate {
  name: string;
  columns: Column[];
}

/** The aggregate functions other than `count`, each with the columns it is offered on. */
export function aggregatesOf(types: Registry, table: Table): Aggregate[] {
  const columns = selectableColumns(types, table).filter(({ enumTable }) => !enumTable);
  const numeric = columns.filter(({ type }) => isNumeric(type));
  const ordered = columns.filter(({ type }) => hasExtremes(type));
  const aggregates = [
    { name: "sum", columns: numeric },
    { name: "avg", columns: numeric },
    { name: "max", columns: ordered },
    { name: "min", columns: ordered },
  ];
  return aggregates.filter((aggregate) => aggregate.columns.length > 0);
}

/** `t_aggregate_fields` */
export function aggregateFieldsType(types: Registry, table: Table): GraphQLObjectType {
  const id = tableTypeName(table, "_aggregate_fields", `aggregate fields of "${table.name}"`);
  return types.object(id, () => {
    const functions: OutputFields = aggregatesOf(types, table).map((aggregate) => [
      aggregate.name,
      { type: resultType(types, table, aggregate) },
    ]);
    return [["count", countField(types, table)], ...functions];
  });
}

function countField(types: Registry, table: Table): OutputField {
  const columns = columnEnum(types, table);
  return {
    type: nonNull(GraphQLInt),
    args: {
      ...(columns && { columns: { type: listOfType(columns), ...NOT_NULL_IF_GIVEN } }),
      distinct: { type: GraphQLBoolean, ...NOT_NULL_IF_GIVEN },
    },
  };
}

function resultType(
  types: Registry,
  table: Table,
  { name, columns }: Aggregate,
): GraphQLObjectType {
  const id = tableTypeName(table, `_${name}_fields`, `aggregate ${name} on columns`);
  return types.object(id, () =>
    columns.map((column) => [
      column.name,
      {
        type: name === "avg" ? GraphQLFloat : valueType(types, column),
        description: column.comment,
      },
    ]),
  );
}
