import {
  type GraphQLFieldConfigArgumentMap,
  type GraphQLInputFieldConfig,
  GraphQLInt,
  type GraphQLObjectType,
} from "graphql";
import type { PgType } from "../catalog/pg-types.ts";
import { isGraphqlName } from "../common/names.ts";
import type { Column, Table } from "../model/types.ts";
import { UPDATE_OPERATORS } from "../model/update-operators.ts";
import { columnInput, keyInputs, scalarType, tableTypeName } from "./columns.ts";
import { filterType } from "./filters.ts";
import { NOT_NULL_IF_GIVEN, withRule } from "./input-rules.ts";
import { listOfType, nonNull, type OutputFields, type Registry } from "./registry.ts";
import type { RootField, WriteRoot } from "./roots.ts";
import { rowType } from "./rows.ts";

type Arguments = GraphQLFieldConfigArgumentMap;

/** The arguments of a mutation, and of its single-row form where the role has one. */
interface Forms {
  many: Arguments;
  single?: Arguments;
}

/** Stands in an enum of update columns when there are none, since an enum cannot be empty. */
export const NO_COLUMN = "_PLACEHOLDER";

export function writeRoots(types: Registry, table: Table): RootField[] {
  return [
    ...rootFields(types, table, "insert", insertForms(types, table)),
    ...rootFields(types, table, "update", updateForms(types, table)),
    ...rootFields(types, table, "delete", deleteForms(types, table)),
  ];
}

function rootFields(
  types: Registry,
  table: Table,
  kind: WriteRoot["kind"],
  forms: Forms | undefined,
): RootField[] {
  if (!forms) return [];
  const many: RootField = {
    name: `${kind}_${table.name}`,
    root: { kind, table, isSingle: false },
    config: {
      type: responseType(types, table),
      args: forms.many,
      description: `${kind} rows of the table: "${table.name}"`,
    },
  };
  if (!forms.single || !table.select.has(types.role)) return [many];
  const single: RootField = {
    name: `${many.name}${kind === "insert" ? "_one" : "_by_pk"}`,
    root: { kind, table, isSingle: true },
    config: {
      type: rowType(types, table),
      args: forms.single,
      description: `${kind} a single row of the table: "${table.name}"`,
    },
  };
  return [many, single];
}

function responseType(types: Registry, table: Table): GraphQLObjectType {
  const description = `response of any mutation on the table "${table.name}"`;
  return types.object(tableTypeName(table, "_mutation_response", description), () => {
    const fields: OutputFields = [["affected_rows", { type: nonNull(GraphQLInt) }]];
    if (table.select.has(types.role)) {
      fields.push(["returning", { type: nonNull(listOfType(rowType(types, table))) }]);
    }
    return fields;
  });
}

function insertForms(types: Registry, table: Table): Forms | undefined {
  const permission = table.insert.get(types.role);
  if (!permission) return undefined;
  const row = types.input(tableTypeName(table, "_insert_input"), () =>
    permission.columns.map((column) => [column.name, columnInput(types, column)]),
  );
  const conflict = conflictArgument(types, table);
  return {
    many: { objects: { type: nonNull(listOfType(row)) }, ...conflict },
    single: { object: { type: nonNull(row) }, ...conflict },
  };
}

function conflictArgument(types: Registry, table: Table): Arguments {
  const constraints = table.relation.constraints.filter(
    ({ kind, name }) => kind !== "f" && isGraphqlName(name),
  );
  if (constraints.length === 0) return {};
  const constraint = types.enumeration(tableTypeName(table, "_constraint"), () =>
    constraints.map(({ name }) => [name, {}]),
  );
  // A role that cannot update may still ask to skip conflicting rows.
  const columnNames = (table.update.get(types.role)?.columns ?? []).map(({ name }) => name);
  const column = types.enumeration(tableTypeName(table, "_update_column"), () =>
    (columnNames.length > 0 ? columnNames : [NO_COLUMN]).map((name) => [name, {}]),
  );
  const type = types.input(tableTypeName(table, "_on_conflict"), () => [
    ["constraint", { type: nonNull(constraint) }],
    ["update_columns", { type: nonNull(listOfType(column)), defaultValue: [] }],
    ["where", { type: filterType(types, table), ...NOT_NULL_IF_GIVEN }],
  ]);
  return { on_conflict: { type, ...NOT_NULL_IF_GIVEN } };
}

function updateForms(types: Registry, table: Table): Forms | undefined {
  const columns = table.update.get(types.role)?.columns ?? [];
  if (columns.length === 0) return undefined;
  const operators = operatorArguments(types, table, columns);
  const many = { ...operators, where: { type: nonNull(filterType(types, table)) } };
  const key = keyInputs(types, table);
  if (!key) return { many };
  const keyType = types.input(tableTypeName(table, "_pk_columns_input"), () => key);
  return { many, single: { ...operators, pk_columns: { type: nonNull(keyType) } } };
}

function operatorArguments(types: Registry, table: Table, updatable: Column[]): Arguments {
  const found: Arguments = {};
  for (const [name, operator] of UPDATE_OPERATORS) {
    const columns = updatable.filter(({ type }) => operator.appliesTo(type));
    if (columns.length === 0) continue;
    const type = types.input(tableTypeName(table, `${name}_input`), () =>
      columns.map((column) => [column.name, operandInput(types, column, operator.operandType)]),
    );
    found[name] = { type, ...NOT_NULL_IF_GIVEN };
  }
  return found;
}

function operandInput(types: Registry, column: Column, pgType?: PgType): GraphQLInputFieldConfig {
  if (!pgType) return columnInput(types, column);
  return { type: scalarType(types, pgType), ...withRule({ pgType, refusesNull: true }) };
}

function deleteForms(types: Registry, table: Table): Forms | undefined {
  if (!table.delete.has(types.role)) return undefined;
  const key = keyInputs(types, table);
  return {
    many: { where: { type: nonNull(filterType(types, table)) } },
    single: key && Object.fromEntries(key),
  };
}
