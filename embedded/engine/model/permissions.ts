import type { Json } from "../common/json.ts";
import { ADMIN_ROLE, isGraphqlName } from "../common/names.ts";
import { type Problems, refuse } from "../metadata/problems.ts";
import type {
  ColumnList,
  Grant,
  InsertMetadata,
  SelectMetadata,
  TableMetadata,
} from "../metadata/types.ts";
import { ALWAYS } from "./conditions.ts";
import { parseOperand, parseRule } from "./rules.ts";
import { allowsWrite, columnOf, type Tables } from "./tables.ts";
import type { Column, InsertPermission, Presets, SelectPermission, Table } from "./types.ts";

type Operation = "select" | "insert" | "update" | "delete";

export function addPermissions(
  table: Table,
  metadata: TableMetadata,
  tables: Tables,
  problems: Problems,
): void {
  function add<Given, Parsed>(
    operation: Operation,
    byRole: Map<string, Parsed>,
    grants: Grant<Given>[] | undefined,
    parse: (permission: Given) => Parsed,
  ): void {
    for (const { role, permission } of grants ?? []) {
      problems.check(`${table.sql}, ${operation} permission of "${role}"`, () => {
        if (role === ADMIN_ROLE) refuse("the admin role cannot be given permissions");
        if (byRole.has(role)) refuse("it is defined more than once");
        if (operation !== "select" && !allowsWrite(table, operation)) {
          refuse(`Postgres cannot ${operation} through this view`);
        }
        byRole.set(role, parse(permission));
      });
    }
  }

  add("select", table.select, metadata.select_permissions, (given) => read(table, given, tables));
  add("insert", table.insert, metadata.insert_permissions, (given) => write(table, given, tables));
  add("update", table.update, metadata.update_permissions, (given) => ({
    ...write(table, { ...given, check: given.check ?? {} }, tables),
    filter: parseRule(given.filter, table, tables),
  }));
  add("delete", table.delete, metadata.delete_permissions, (given) => ({
    filter: parseRule(given.filter, table, tables),
  }));
  addAdminPermissions(table, tables);
}

function addAdminPermissions(table: Table, tables: Tables): void {
  const computedFields = [...table.computedFields.keys()];
  const everything = { filter: {}, allow_aggregations: true, computed_fields: computedFields };
  table.select.set(ADMIN_ROLE, read(table, { columns: "*", ...everything }, tables));
  const anyWrite = { ...write(table, { check: {} }, tables), filter: ALWAYS };
  if (allowsWrite(table, "insert")) table.insert.set(ADMIN_ROLE, anyWrite);
  if (allowsWrite(table, "update")) table.update.set(ADMIN_ROLE, anyWrite);
  if (allowsWrite(table, "delete")) table.delete.set(ADMIN_ROLE, anyWrite);
}

function read(table: Table, given: SelectMetadata, tables: Tables): SelectPermission {
  return {
    columns: listedColumns(table, given.columns),
    computedFields: (given.computed_fields ?? []).map(
      (name) => table.computedFields.get(name) ?? refuse(`no computed field "${name}" exists`),
    ),
    filter: parseRule(given.filter, table, tables),
    limit: given.limit ?? undefined,
    allowsAggregations: given.allow_aggregations ?? false,
  };
}

function write(table: Table, given: InsertMetadata, tables: Tables): InsertPermission {
  const presets: Presets = new Map();
  for (const [name, value] of Object.entries(given.set ?? {})) {
    const column = columnOf(table, name);
    presets.set(column, parseOperand(value as Json, column.type));
  }
  const listed = listedColumns(table, given.columns ?? "*");
  const named = Array.isArray(given.columns) ? listed : [];
  const generated = [...named, ...presets.keys()].find(({ isWritable }) => !isWritable);
  if (generated) refuse(`the column "${generated.name}" is generated, so it cannot be written`);
  return {
    columns: listed.filter((column) => column.isWritable && !presets.has(column)),
    presets,
    check: parseRule(given.check, table, tables),
  };
}

function listedColumns(table: Table, names: ColumnList): Column[] {
  const columns =
    names === "*" ? table.columns.values() : names.map((name) => columnOf(table, name));
  return [...new Set(columns)].filter(({ name }) => isGraphqlName(name));
}
