import { invalid, required } from "../common/errors.ts";
import {
  isObject,
  type Json,
  type JsonObject,
  listOf,
  objectOf,
  stringsOf,
} from "../common/json.ts";
import { quoteName } from "../common/names.ts";
import { allOf, type Condition, literal } from "../model/conditions.ts";
import type { Column, Presets } from "../model/types.ts";
import { UPDATE_OPERATORS } from "../model/update-operators.ts";
import type { Selection } from "../request/selections.ts";
import { NO_COLUMN } from "../schema/mutations.ts";
import { keyCondition, whereCondition } from "./client-filters.ts";
import { conditionSql } from "./conditions.ts";
import { columnSql, type TableRows } from "./sources.ts";
import type { StatementBuilder } from "./statement.ts";

export interface Target {
  rows: TableRows;
  selection: Selection;
  isSingle: boolean;
}

/** An INSERT, UPDATE or DELETE, and the test that each row it writes must pass. */
export interface Change {
  command: string;
  check: string;
}

/** Undefined when there are no objects to insert. */
export function insertChange(sql: StatementBuilder, target: Target): Change | undefined {
  const { rows, selection, isSingle } = target;
  const { table } = rows;
  const { args } = selection;
  const permission = required(table.insert.get(sql.settings.role), "an insert permission");
  const objects = (isSingle ? [args.object] : listOf(args.objects)).map(objectOf);
  if (objects.length === 0) return undefined;

  const isGiven = (column: Column): boolean =>
    permission.presets.has(column) || objects.some((object) => column.name in object);
  const allColumns = [...table.columns.values()];
  // The syntax needs a column even when every value is the default.
  const columns = allColumns.some(isGiven) ? allColumns.filter(isGiven) : allColumns.slice(0, 1);
  const names = columns.map(({ name }) => quoteName(name)).join(", ");
  const tuples = objects.map((object) => tupleSql(sql, columns, object, permission.presets));
  const insert = {
    command: `insert into ${table.sql} as ${rows.alias} (${names}) values ${tuples.join(", ")}`,
    check: conditionSql(sql, rows, permission.check),
  };
  return isObject(args.on_conflict) ? withConflict(sql, target, insert, args.on_conflict) : insert;
}

function tupleSql(
  sql: StatementBuilder,
  columns: Column[],
  object: JsonObject,
  presets: Presets,
): string {
  const values = columns.map((column) => {
    const given = object[column.name] as string | null | undefined;
    const operand = presets.get(column) ?? (given === undefined ? undefined : literal(given));
    return operand ? sql.bind(operand, column.type) : "default";
  });
  return `(${values.join(", ")})`;
}

function withConflict(
  sql: StatementBuilder,
  { rows, selection }: Target,
  insert: Change,
  conflict: JsonObject,
): Change {
  const command = `${insert.command} on conflict on constraint ${quoteName(conflict.constraint as string)}`;
  const names = [...new Set(stringsOf(conflict.update_columns))];
  if (names.includes(NO_COLUMN)) {
    throw invalid("erroneous column name", `${selection.path}.args.on_conflict`);
  }
  if (names.length === 0) return { ...insert, command: `${command} do nothing` };

  const permission = required(rows.table.update.get(sql.settings.role), "an update permission");
  const assignments = [
    ...names.map((name) => `${quoteName(name)} = excluded.${quoteName(name)}`),
    ...presetAssignments(sql, permission.presets),
  ];
  const filter = allOf([permission.filter, whereCondition(sql, rows.table, conflict.where)]);
  const updateCheck = conditionSql(sql, rows, permission.check);
  return {
    command: `${command} do update set ${assignments.join(", ")} where ${conditionSql(sql, rows, filter)}`,
    // A row that was inserted, rather than updated, has no xmax.
    check: `case when ${rows.alias}.xmax = 0 then ${insert.check} else ${updateCheck} end`,
  };
}

/** Undefined when there is nothing to set. */
export function updateChange(sql: StatementBuilder, target: Target): Change | undefined {
  const { rows, selection } = target;
  const permission = required(rows.table.update.get(sql.settings.role), "an update permission");
  const assignments = [
    ...clientAssignments(sql, target),
    ...presetAssignments(sql, permission.presets),
  ];
  if (assignments.length === 0) return undefined;
  const where = whereSql(sql, target, permission.filter, selection.args.pk_columns);
  return {
    command: `update ${rows.table.sql} as ${rows.alias} set ${assignments.join(", ")} where ${where}`,
    check: conditionSql(sql, rows, permission.check),
  };
}

function clientAssignments(sql: StatementBuilder, { rows, selection }: Target): string[] {
  const assignments: string[] = [];
  const repeated = new Set<string>();
  for (const { name, type } of rows.table.columns.values()) {
    const earlierCount = assignments.length;
    for (const [argument, operator] of UPDATE_OPERATORS) {
      const value = objectOf(selection.args[argument])[name] as string | null | undefined;
      if (value === undefined) continue;
      if (assignments.length > earlierCount) repeated.add(`'${name}'`);
      const operand = sql.bind(literal(value), operator.operandType ?? type);
      assignments.push(`${quoteName(name)} = ${operator.sql(columnSql(rows, name), operand)}`);
    }
  }
  if (repeated.size > 0) {
    const message = `Column found in multiple operators: [${[...repeated].join(", ")}].`;
    throw invalid(message, `${selection.path}.args`);
  }
  return assignments;
}

function presetAssignments(sql: StatementBuilder, presets: Presets): string[] {
  return [...presets].map(
    ([{ name, type }, value]) => `${quoteName(name)} = ${sql.bind(value, type)}`,
  );
}

export function deleteChange(sql: StatementBuilder, target: Target): Change {
  const { rows, selection } = target;
  const permission = required(rows.table.delete.get(sql.settings.role), "a delete permission");
  const where = whereSql(sql, target, permission.filter, selection.args);
  return {
    command: `delete from ${rows.table.sql} as ${rows.alias} where ${where}`,
    check: "true",
  };
}

/**
 * The permission's filter tests the written row itself, not a subquery of keys, so that Postgres
 * tests it again on the newest version after waiting for a lock.
 */
function whereSql(
  sql: StatementBuilder,
  { rows, selection, isSingle }: Target,
  filter: Condition,
  key: Json | undefined,
): string {
  const chosen = isSingle
    ? keyCondition(rows.table, key)
    : whereCondition(sql, rows.table, selection.args.where);
  return conditionSql(sql, rows, allOf([filter, chosen]));
}
