import pg from "pg";
import { UNFINISHED_RESTORE } from "../migrate.ts";
import type { Sequence, Table } from "./format.ts";

/** Values are written in one way whatever the server's defaults, and no step has a time limit. */
export const SESSION_SETTINGS = `
  set datestyle = 'ISO';
  set intervalstyle = 'postgres';
  set timezone = 'UTC';
  set extra_float_digits = 3;
  set row_security = off;
  set statement_timeout = 0;
  set lock_timeout = 0;
  set idle_in_transaction_session_timeout = 0`;

/** Of a namespace `n`. Hasura's own schema is rebuilt from the metadata. */
export const IS_OUR_SCHEMA = `
  n.nspname !~ '^pg_' and n.nspname not in ('information_schema', 'hdb_catalog')`;

const OUR_RELATIONS = `
  pg_class c join pg_namespace n on n.oid = c.relnamespace
  where ${IS_OUR_SCHEMA} and not exists (
    select from pg_depend where classid = c.tableoid and objid = c.oid and deptype = 'e'
  )`;

export function quoted({ schema, name }: Pick<Table, "schema" | "name">): string {
  return `${pg.escapeIdentifier(schema)}.${pg.escapeIdentifier(name)}`;
}

/** The table and its columns, as COPY names them. */
export function copyTarget(table: Table): string {
  return `${quoted(table)} (${table.columns.map(pg.escapeIdentifier).join(", ")})`;
}

/** Each table, with the columns that Postgres does not work out for itself. */
export async function listTables(client: pg.Client): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `select n.nspname as schema, c.relname as name, array(
       select attname::text from pg_attribute
       where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = ''
       order by attnum
     ) as columns
     from ${OUR_RELATIONS} and c.relkind = 'r' and c.oid is distinct from to_regclass($1)
     order by 1, 2`,
    [UNFINISHED_RESTORE],
  );
  return rows;
}

/** Each sequence that has been used, with the last value that it gave. */
export async function listSequences(client: pg.Client): Promise<Sequence[]> {
  const { rows } = await client.query<Sequence>(
    `select s.schemaname as schema, s.sequencename as name, s.last_value::text as value
     from pg_sequences s, ${OUR_RELATIONS}
       and (n.nspname, c.relname) = (s.schemaname, s.sequencename) and s.last_value is not null
     order by 1, 2`,
  );
  return rows;
}
