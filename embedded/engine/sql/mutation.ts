import { getNamedType, isObjectType } from "graphql";
import { arrayOf, type PgType } from "../catalog/pg-types.ts";
import type { Table } from "../model/types.ts";
import type { Selection } from "../request/selections.ts";
import type { WriteRoot } from "../schema/roots.ts";
import { deleteChange, insertChange, updateChange } from "./changes.ts";
import { firstText, listText, objectText } from "./json-text.ts";
import { EVERY_ROW } from "./scope.ts";
import { rowText } from "./select.ts";
import { type SqlSettings, type Statement, StatementBuilder } from "./statement.ts";

export interface Mutation {
  /** Returns `result` and `allowed`, which is false when a row failed the permission's check. */
  statement: Statement;
  /**
   * A statement cannot see its own writes through a relationship. So when the client selects one,
   * `result` holds the changed rows, and this statement turns them into the response.
   */
  readBack?: Statement;
  errorPath: string;
}

const CHANGES = { insert: insertChange, update: updateChange, delete: deleteChange };

export function mutationStatements(
  settings: SqlSettings,
  root: WriteRoot,
  selection: Selection,
): Mutation {
  const { kind, table, isSingle } = root;
  const sql = new StatementBuilder(settings);
  const rows = { table, alias: sql.alias(), scope: EVERY_ROW };
  const change = CHANGES[kind](sql, { rows, selection, isSingle });
  const errorPath =
    kind === "insert" ? `${selection.path}.args.${isSingle ? "object" : "objects"}` : "$";
  if (!change) {
    const text = `select ${emptyResponseText(root, selection)} as result, true as allowed`;
    return { statement: sql.finish(text), errorPath };
  }

  const isReadBack = selectsRelationship(root, selection);
  const result = isReadBack
    ? "coalesce((select array_agg(record) from changed)::text, '{}')"
    : responseText(sql, root, selection, "(select (record).* from changed)");
  const statement = sql.finish(
    `with changed as (${change.command} returning ${rows.alias} as record, ${change.check} as allowed) ` +
      `select ${result} as result, not exists (select from changed where allowed is not true) as allowed`,
  );
  const readBack = isReadBack ? readBackStatement(settings, root, selection) : undefined;
  return { statement, readBack, errorPath };
}

function selectsRelationship({ isSingle }: WriteRoot, { children }: Selection): boolean {
  const rowFields = isSingle ? children : children.flatMap((child) => child.children);
  return rowFields.some(({ field }) => isObjectType(getNamedType(field.type)));
}

function readBackStatement(
  settings: SqlSettings,
  root: WriteRoot,
  selection: Selection,
): Statement {
  const sql = new StatementBuilder(settings);
  const changed = sql.bind({ kind: "supplied", index: 0 }, rowsType(root.table));
  return sql.finish(`select ${responseText(sql, root, selection, `unnest(${changed})`)} as result`);
}

function rowsType({ name, sql }: Table): PgType {
  return arrayOf({ name, sql, kind: "composite" });
}

/** As in Hasura, changed rows are returned without the select permission's filter and limit. */
function responseText(
  sql: StatementBuilder,
  { table, isSingle }: WriteRoot,
  selection: Selection,
  changed: string,
): string {
  const rows = { table, alias: sql.alias(), scope: EVERY_ROW };
  const clauses = `from ${changed} ${rows.alias}`;
  if (isSingle) return firstText(rowText(sql, rows, selection.children), clauses);
  return objectText(selection.children, ({ name, children }) =>
    name === "returning"
      ? listText(rowText(sql, rows, children), clauses)
      : `(select count(*) ${clauses})`,
  );
}

function emptyResponseText({ isSingle }: WriteRoot, { children }: Selection): string {
  // Hasura answers a single-row update that sets nothing with an empty object.
  return objectText(isSingle ? [] : children, ({ name }) => (name === "returning" ? "'[]'" : "0"));
}
