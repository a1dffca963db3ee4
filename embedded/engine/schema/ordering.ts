import type { GraphQLEnumType, GraphQLInputObjectType } from "graphql";
import { DIRECTIONS } from "../model/operators.ts";
import type { Table } from "../model/types.ts";
import { aggregatesOf } from "./aggregates.ts";
import { tableTypeName, visibleRelationships } from "./columns.ts";
import { comparableFields } from "./filters.ts";
import type { InputFields, Registry } from "./registry.ts";

function directionType(types: Registry): GraphQLEnumType {
  const id = { name: "order_by", owner: "sorting", description: "column ordering options" };
  return types.enumeration(id, () => [...DIRECTIONS.keys()].map((name) => [name, {}]));
}

function directionFields(types: Registry, members: { name: string }[]): InputFields {
  return members.map(({ name }) => [name, { type: directionType(types) }]);
}

/** `t_order_by` */
export function orderType(types: Registry, table: Table): GraphQLInputObjectType {
  const description = `Ordering options when selecting data from "${table.name}".`;
  return types.input(tableTypeName(table, "_order_by", description), () => {
    const related: InputFields = visibleRelationships(types, table.relationships).map(
      ({ kind, name, target }) =>
        kind === "object"
          ? [name, { type: orderType(types, target) }]
          : [`${name}_aggregate`, { type: aggregateOrderType(types, target) }],
    );
    return [...directionFields(types, comparableFields(types, table)), ...related];
  });
}

function aggregateOrderType(types: Registry, table: Table): GraphQLInputObjectType {
  const description = `order by aggregate values of table "${table.name}"`;
  return types.input(tableTypeName(table, "_aggregate_order_by", description), () => {
    const functions: InputFields = aggregatesOf(types, table).map(({ name, columns }) => {
      const id = tableTypeName(table, `_${name}_order_by`);
      return [name, { type: types.input(id, () => directionFields(types, columns)) }];
    });
    return [["count", { type: directionType(types) }], ...functions];
  });
}
