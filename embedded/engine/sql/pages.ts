import { BIGINT } from "../catalog/pg-types.ts";
import { invalid } from "../common/errors.ts";
import { stringsOf } from "../common/json.ts";
import { allOf, literal } from "../model/conditions.ts";
import type { Table } from "../model/types.ts";
import type { Selection } from "../request/selections.ts";
import { whereCondition } from "./client-filters.ts";
import { type Filtered, filteredTable } from "./conditions.ts";
import { type SortKey, sortKeys, sortSql } from "./ordering.ts";
import { columnSql, type Join, selectFilter } from "./sources.ts";
import type { StatementBuilder } from "./statement.ts";

/** A table as a list or aggregate field reaches it. */
export interface Listing {
  table: Table;
  selection: Selection;
  join?: Join;
}

/**
 * The rows that a field's arguments choose, as a subquery, so that nested fields are computed
 * only for the rows on the page.
 */
export function page(sql: StatementBuilder, listing: Listing, cap?: number): Filtered {
  const { table, selection, join } = listing;
  const { args } = selection;
  const condition = allOf([selectFilter(sql, table), whereCondition(sql, table, args.where)]);
  const { rows, clauses } = filteredTable(sql, table, condition, join);
  const keys = sortKeys(args.order_by);
  const distinct = stringsOf(args.distinct_on);
  checkDistinct(distinct, keys, `${selection.path}.args`);

  const parts = ["select"];
  if (distinct.length > 0) {
    parts.push(`distinct on (${distinct.map((name) => columnSql(rows, name)).join(", ")})`);
  }
  parts.push(`${rows.alias}.*`, clauses);
  if (keys.length > 0) {
    parts.push(`order by ${keys.map((key) => sortSql(sql, rows, key)).join(", ")}`);
  }
  const limit = Math.min(typeof args.limit === "number" ? args.limit : Infinity, cap ?? Infinity);
  if (limit < Infinity) parts.push(`limit ${sql.bind(literal(String(limit)), BIGINT)}`);
  if (typeof args.offset === "string") {
    parts.push(`offset ${sql.bind(literal(args.offset), BIGINT)}`);
  }
  const alias = sql.alias();
  return { rows: { ...rows, alias }, clauses: `from (${parts.join(" ")}) ${alias}` };
}

function checkDistinct(columns: string[], keys: SortKey[], path: string): void {
  if (keys.length === 0) return;
  const leading = keys.slice(0, columns.length).map(({ steps }) => steps.join("."));
  if (!columns.every((name) => leading.includes(name))) {
    throw invalid('"distinct_on" columns must match initial "order_by" columns', path);
  }
}
