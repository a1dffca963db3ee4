import { type GraphQLFieldConfigArgumentMap, GraphQLInt, type GraphQLObjectType } from "graphql";
import { required } from "../common/errors.ts";
import { clientArguments } from "../model/computed-fields.ts";
import type { Column, ComputedField, Relationship, Table } from "../model/types.ts";
import { aggregateFieldsType } from "./aggregates.ts";
import {
  columnEnum,
  scalarType,
  tableTypeName,
  valueType,
  visibleRelationships,
} from "./columns.ts";
import { filterType } from "./filters.ts";
import { withRule } from "./input-rules.ts";
import { orderType } from "./ordering.ts";
import {
  listOfType,
  type Named,
  nonNull,
  type OutputField,
  type OutputFields,
  type Registry,
} from "./registry.ts";

/** The object type of a table that the role may select from. */
export function rowType(types: Registry, table: Table): GraphQLObjectType {
  const description = table.relation.comment ?? `columns and relationships of "${table.name}"`;
  return types.object(tableTypeName(table, "", description), () => {
    const permission = required(table.select.get(types.role), "a select permission");
    return [
      ...permission.columns.map((column) => columnField(types, column)),
      ...permission.computedFields.map((field) => computedField(types, table, field)),
      ...relationshipFields(types, table.relationships),
    ];
  });
}

export function relationshipFields(
  types: Registry,
  relationships: Map<string, Relationship>,
): OutputFields {
  return visibleRelationships(types, relationships).flatMap((relationship): OutputFields => {
    const { name, kind, target, comment, isNullable } = relationship;
    const description = comment ?? `An ${kind} relationship`;
    if (kind === "object") {
      const type = rowType(types, target);
      return [[name, { type: isNullable ? type : nonNull(type), description }]];
    }
    const list: Named<OutputField> = [name, { ...listField(types, target), description }];
    const aggregate = aggregateField(types, target);
    return aggregate ? [list, [`${name}_aggregate`, aggregate]] : [list];
  });
}

export function listField(types: Registry, table: Table): OutputField {
  return {
    type: nonNull(listOfType(rowType(types, table))),
    args: listArguments(types, table),
    description: `fetch data from the table: "${table.name}"`,
  };
}

export function aggregateField(types: Registry, table: Table): OutputField | undefined {
  if (!table.select.get(types.role)?.allowsAggregations) return undefined;
  const id = tableTypeName(table, "_aggregate", `aggregated selection of "${table.name}"`);
  const type = types.object(id, () => [
    ["aggregate", { type: aggregateFieldsType(types, table) }],
    ["nodes", { type: nonNull(listOfType(rowType(types, table))) }],
  ]);
  return {
    type: nonNull(type),
    args: listArguments(types, table),
    description: `fetch aggregated fields from the table: "${table.name}"`,
  };
}

function listArguments(types: Registry, table: Table): GraphQLFieldConfigArgumentMap {
  const columns = columnEnum(types, table);
  return {
    ...(columns && { distinct_on: { type: listOfType(columns) } }),
    limit: { type: GraphQLInt, ...withRule({ paging: "limit" }) },
    offset: { type: GraphQLInt, ...withRule({ paging: "offset" }) },
    order_by: { type: listOfType(orderType(types, table)) },
    where: { type: filterType(types, table) },
  };
}

function columnField(types: Registry, column: Column): Named<OutputField> {
  const type = valueType(types, column);
  return [
    column.name,
    { type: column.isNullable ? type : nonNull(type), description: column.comment },
  ];
}

function computedField(types: Registry, table: Table, field: ComputedField): Named<OutputField> {
  const output = { type: scalarType(types, field.type), description: field.comment };
  const inputs = clientArguments(field);
  if (inputs.length === 0) return [field.name, output];
  const id = {
    name: `${field.name}_${table.name}_args`,
    owner: `a computed field of ${table.sql}`,
  };
  const argumentsType = types.input(id, () =>
    inputs.map(({ graphqlName, type }) => [
      graphqlName,
      { type: scalarType(types, type), ...withRule({ pgType: type }) },
    ]),
  );
  return [field.name, { ...output, args: { args: { type: nonNull(argumentsType) } } }];
}
