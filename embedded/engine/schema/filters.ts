import { getNamedType, GraphQLBoolean, type GraphQLInputObjectType } from "graphql";
import { clientArguments } from "../model/computed-fields.ts";
import type { Subject } from "../model/conditions.ts";
import { OPERATORS } from "../model/operators.ts";
import type { Table } from "../model/types.ts";
import {
  enumTableOf,
  scalarType,
  tableTypeName,
  valueType,
  visibleRelationships,
} from "./columns.ts";
import { NOT_NULL_IF_GIVEN, withRule } from "./input-rules.ts";
import { type InputFields, listOfType, type Registry } from "./registry.ts";

const ENUM_OPERATORS = ["_eq", "_neq", "_in", "_nin"];

/** The columns and computed fields by which the role may filter and sort. */
export function comparableFields(types: Registry, table: Table): Subject[] {
  const permission = table.select.get(types.role);
  if (!permission) return [];
  const computed = permission.computedFields.filter((field) => clientArguments(field).length === 0);
  return [...permission.columns, ...computed];
}

/** `t_bool_exp` */
export function filterType(types: Registry, table: Table): GraphQLInputObjectType {
  const description = `Boolean expression to filter rows from the table "${table.name}".`;
  return types.input(tableTypeName(table, "_bool_exp", description), () => {
    const self = filterType(types, table);
    const relationships = table.select.has(types.role)
      ? visibleRelationships(types, table.relationships)
      : [];
    const members = [
      { name: "_and", type: listOfType(self) },
      { name: "_or", type: listOfType(self) },
      { name: "_not", type: self },
      ...comparableFields(types, table).map((subject) => ({
        name: subject.name,
        type: comparisonType(types, subject),
      })),
      ...relationships.map(({ name, target }) => ({ name, type: filterType(types, target) })),
    ];
    return members.map(({ name, type }) => [name, { type, ...NOT_NULL_IF_GIVEN }]);
  });
}

function comparisonType(types: Registry, subject: Subject): GraphQLInputObjectType {
  const scalar = getNamedType(valueType(types, subject)).name;
  const id = {
    name: `${scalar}${subject.type.element ? "_array" : ""}_comparison_exp`,
    owner: "a comparison",
    description: `Boolean expression to compare columns of type "${scalar}".`,
  };
  return types.input(id, () => [
    ["_is_null", { type: GraphQLBoolean, ...NOT_NULL_IF_GIVEN }],
    ...operatorFields(types, subject),
  ]);
}

function operatorFields(types: Registry, subject: Subject): InputFields {
  const isEnum = enumTableOf(subject) !== undefined;
  const offered = [...OPERATORS].filter(([name, operator]) =>
    isEnum ? ENUM_OPERATORS.includes(name) : operator.appliesTo(subject.type),
  );
  return offered.map(([name, operator]) => {
    const pgType = operator.itemType(subject.type);
    // Patterns are typed as the column is, although they are bound as text.
    const isKey = name.startsWith("_has_key");
    const item = isKey ? scalarType(types, pgType) : valueType(types, subject);
    const rule = withRule({ pgType: isEnum ? undefined : pgType, refusesNull: true });
    return [name, { type: operator.takesList ? listOfType(item) : item, ...rule }];
  });
}
