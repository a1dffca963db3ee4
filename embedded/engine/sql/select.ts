import { INTEGER, type PgType } from "../catalog/pg-types.ts";
import { required } from "../common/errors.ts";
import { objectOf, stringsOf } from "../common/json.ts";
import { allOf, ALWAYS } from "../model/conditions.ts";
import type { Relationship, Table } from "../model/types.ts";
import type { Selection } from "../request/selections.ts";
import type { ReadRoot } from "../schema/roots.ts";
import { keyCondition } from "./client-filters.ts";
import { filteredTable } from "./conditions.ts";
import { firstText, listText, objectText, valueText } from "./json-text.ts";
import { type Listing, page } from "./pages.ts";
import {
  aggregatedRelationship,
  callSql,
  columnSql,
  type Rows,
  selectFilter,
  type TableRows,
} from "./sources.ts";
import { type SqlSettings, type Statement, StatementBuilder } from "./statement.ts";

/** The one statement that answers a root field of a query or subscription. */
export function selectStatement(
  settings: SqlSettings,
  { kind, table }: ReadRoot,
  selection: Selection,
): Statement {
  const sql = new StatementBuilder(settings);
  const toText = { list: rowsText, aggregate: aggregateText, by_pk: rowByKeyText }[kind];
  return sql.finish(`select ${toText(sql, { table, selection })} as result`);
}

export function rowText(sql: StatementBuilder, rows: TableRows, selections: Selection[]): string {
  const { columns, computedFields, relationships } = rows.table;
  return objectText(selections, (selection) => {
    const column = columns.get(selection.name);
    if (column) return valueText(sql, columnSql(rows, column.name), column.type);
    const computed = computedFields.get(selection.name);
    if (!computed)
      return relatedText(sql, rows, relationshipOf(relationships, selection), selection);
    const given = objectOf(selection.args.args);
    const call = callSql(sql, rows, computed, given, `${selection.path}.args.args`);
    return valueText(sql, call, computed.type);
  });
}

export function relationshipOf(
  relationships: Map<string, Relationship>,
  { name }: Selection,
): Relationship {
  return relationships.get(name) ?? aggregatedRelationship(relationships, name);
}

export function relatedText(
  sql: StatementBuilder,
  parent: Rows,
  relationship: Relationship,
  selection: Selection,
): string {
  const listing = { table: relationship.target, selection, join: { parent, relationship } };
  if (relationship.kind === "object") return oneRowText(sql, listing);
  return selection.name === relationship.name
    ? rowsText(sql, listing)
    : aggregateText(sql, listing);
}

function rowByKeyText(sql: StatementBuilder, listing: Listing): string {
  return oneRowText(sql, listing, keyCondition(listing.table, listing.selection.args));
}

function oneRowText(
  sql: StatementBuilder,
  { table, selection, join }: Listing,
  key = ALWAYS,
): string {
  const condition = allOf([selectFilter(sql, table), key]);
  const { rows, clauses } = filteredTable(sql, table, condition, join);
  return firstText(rowText(sql, rows, selection.children), clauses);
}

function rowsText(
  sql: StatementBuilder,
  listing: Listing,
  fields = listing.selection.children,
): string {
  const cap = listing.table.select.get(sql.settings.role)?.limit;
  const { rows, clauses } = page(sql, listing, cap);
  return listText(rowText(sql, rows, fields), clauses);
}

function aggregateText(sql: StatementBuilder, listing: Listing): string {
  return objectText(listing.selection.children, ({ name, children }) => {
    if (name === "nodes") return rowsText(sql, listing, children);
    // A permission's limit caps the nodes, but not what is counted.
    const { rows, clauses } = page(sql, listing);
    const totals = objectText(children, (selection) => totalText(sql, rows, selection));
    return `(select ${totals} ${clauses} group by ())`;
  });
}

function totalText(sql: StatementBuilder, rows: TableRows, selection: Selection): string {
  if (selection.name === "count") return valueText(sql, countSql(rows, selection), INTEGER);
  return objectText(selection.children, ({ name }) =>
    valueText(sql, `${selection.name}(${columnSql(rows, name)})`, columnType(rows.table, name)),
  );
}

function columnType(table: Table, name: string): PgType {
  return required(table.columns.get(name), `the column ${name}`).type;
}

function countSql(rows: Rows, { args }: Selection): string {
  const columns = stringsOf(args.columns).map((name) => columnSql(rows, name));
  if (columns.length === 0) return "count(*)";
  return `count(${args.distinct === true ? "distinct " : ""}(${columns.join(", ")}))`;
}
