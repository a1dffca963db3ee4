import { required } from "../common/errors.ts";
import { type Json, listOf, objectOf } from "../common/json.ts";
import { DIRECTIONS } from "../model/operators.ts";
import type { Relationship } from "../model/types.ts";
import { type Filtered, filteredTable } from "./conditions.ts";
import {
  aggregatedRelationship,
  columnSql,
  selectFilter,
  subjectOf,
  subjectSql,
  type TableRows,
} from "./sources.ts";
import type { StatementBuilder } from "./statement.ts";

export interface SortKey {
  /** The steps from the table to the value, such as `["author", "name"]`. */
  steps: string[];
  direction: string;
}

export function sortKeys(orderBy: Json | undefined): SortKey[] {
  return listOf(orderBy).flatMap((item) => keysUnder([], item));
}

function keysUnder(steps: string[], value: Json): SortKey[] {
  if (typeof value === "string") {
    return [{ steps, direction: required(DIRECTIONS.get(value), "a direction") }];
  }
  const members = Object.entries(objectOf(value));
  return members.flatMap(([name, member]) => keysUnder([...steps, name], member));
}

export function sortSql(sql: StatementBuilder, rows: TableRows, key: SortKey): string {
  return `${sortValue(sql, rows, key.steps)} ${key.direction}`;
}

function sortValue(sql: StatementBuilder, rows: TableRows, steps: string[]): string {
  const [name = "", ...rest] = steps;
  const subject = subjectOf(rows.table, name);
  if (subject) return subjectSql(sql, rows, subject);

  const relationship = rows.table.relationships.get(name);
  if (relationship) {
    const related = visibleRows(sql, rows, relationship);
    return `(select ${sortValue(sql, related.rows, rest)} ${related.clauses} limit 1)`;
  }
  const related = visibleRows(sql, rows, aggregatedRelationship(rows.table.relationships, name));
  const [aggregate, column] = rest;
  const argument = column === undefined ? "*" : columnSql(related.rows, column);
  return `(select ${aggregate}(${argument}) ${related.clauses})`;
}

function visibleRows(
  sql: StatementBuilder,
  parent: TableRows,
  relationship: Relationship,
): Filtered {
  const { target } = relationship;
  return filteredTable(sql, target, selectFilter(sql, target), { parent, relationship });
}
