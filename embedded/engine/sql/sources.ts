import { refusal, required } from "../common/errors.ts";
import { type JsonObject, own } from "../common/json.ts";
import { quoteName } from "../common/names.ts";
import { type Condition, literal, type Subject } from "../model/conditions.ts";
import type { ComputedField, FunctionArgument, Relationship, Table } from "../model/types.ts";
import { joinedScope, type Scope, scopeOf } from "./scope.ts";
import type { StatementBuilder } from "./statement.ts";

/** Rows that the surrounding SQL has in view. */
export interface Rows {
  alias: string;
  scope: Scope;
}

export interface TableRows extends Rows {
  table: Table;
}

export interface Join {
  parent: Rows;
  relationship: Relationship;
}

/** Every read of a table starts here, so that live queries know of it. */
export function openTable(
  sql: StatementBuilder,
  table: Table,
  condition: Condition,
  join?: Join,
): TableRows {
  const scopes = [scopeOf(condition)];
  if (join) scopes.push(joinedScope(join.parent.scope, join.relationship));
  const scope: Scope = { kind: "and", scopes };
  sql.reads.push({ table, scope });
  return { table, alias: sql.alias(), scope };
}

export function columnSql(rows: Rows, name: string): string {
  return `${rows.alias}.${quoteName(name)}`;
}

export function subjectOf(table: Table, name: string): Subject | undefined {
  return table.columns.get(name) ?? table.computedFields.get(name);
}

export function subjectSql(sql: StatementBuilder, rows: Rows, subject: Subject): string {
  return subject.kind === "column" ? columnSql(rows, subject.name) : callSql(sql, rows, subject);
}

export function callSql(
  sql: StatementBuilder,
  rows: Rows,
  field: ComputedField,
  given: JsonObject = {},
  path = "$",
): string {
  sql.calls.push(field);
  const passed: string[] = [];
  let hasSkipped = false;
  for (const argument of field.arguments) {
    const value = argumentSql(sql, rows, argument, given);
    if (value === undefined && !argument.hasDefault) {
      throw refusal("not-supported", "Non default arguments cannot be omitted", path);
    } else if (value === undefined) {
      hasSkipped = true;
    } else if (hasSkipped && argument.sqlName === "") {
      throw refusal("not-supported", "Only last set of positional arguments can be omitted", path);
    } else {
      passed.push(hasSkipped ? `${quoteName(argument.sqlName)} => ${value}` : value);
    }
  }
  return `${field.functionSql}(${passed.join(", ")})`;
}

function argumentSql(
  sql: StatementBuilder,
  rows: Rows,
  { source, graphqlName, type }: FunctionArgument,
  given: JsonObject,
): string | undefined {
  if (source === "row") return rows.alias;
  if (source === "session") return sql.bind({ kind: "whole-session" }, type);
  const value = own(given, graphqlName);
  return value === undefined ? undefined : sql.bind(literal(value as string | null), type);
}

export function selectFilter(sql: StatementBuilder, table: Table): Condition {
  return required(table.select.get(sql.settings.role), "a select permission").filter;
}

/** The array relationship that a field such as `articles_aggregate` belongs to. */
export function aggregatedRelationship(
  relationships: Map<string, Relationship>,
  fieldName: string,
): Relationship {
  return required(
    relationships.get(fieldName.replace(/_aggregate$/, "")),
    `the field ${fieldName}`,
  );
}
