import type pg from "pg";
import { required } from "../common/errors.ts";
import { quoteName } from "../common/names.ts";

/** A Postgres type. A domain is replaced by the type under it, as in Hasura. */
export interface PgType {
  /** Postgres's internal name, such as `int4`. */
  name: string;
  /** The quoted name, for casts. It has no length or precision, so a cast never truncates. */
  sql: string;
  kind: "base" | "enum" | "composite" | "other";
  element?: PgType;
}

interface TypeRow {
  oid: number;
  schema: string;
  name: string;
  kind: string;
  base: number;
  element: number;
}

const KINDS: Record<string, PgType["kind"]> = { b: "base", e: "enum", c: "composite" };

const NUMERIC = ["int2", "int4", "int8", "float4", "float8", "numeric", "money"];
const WIDER_THAN_A_DOUBLE = ["int8", "float8", "numeric", "money"];
const STRINGS = ["text", "varchar", "bpchar", "citext"];
const TIMES = ["date", "timestamp", "timestamptz", "timetz"];

const SCALAR_NAMES = new Map([
  ["int2", "smallint"],
  ["int4", "Int"],
  ["int8", "bigint"],
  ["float4", "Float"],
  ["bool", "Boolean"],
  ["text", "String"],
  ["varchar", "String"],
]);

function builtIn(name: string): PgType {
  return { name, sql: quoteName("pg_catalog", name), kind: "base" };
}

export const TEXT = builtIn("text");
export const INTEGER = builtIn("int4");
export const BIGINT = builtIn("int8");

export function arrayOf(element: PgType): PgType {
  return { name: `_${element.name}`, sql: `${element.sql}[]`, kind: "base", element };
}

export function scalarName(type: PgType): string {
  // A table's row type would otherwise clash with the table's object type.
  if (type.kind === "composite") return `${type.name}_scalar`;
  return SCALAR_NAMES.get(type.name) ?? type.name;
}

export function isNumeric(type: PgType): boolean {
  return NUMERIC.includes(type.name);
}

export function isString(type: PgType): boolean {
  return STRINGS.includes(type.name);
}

export function isJsonb(type: PgType): boolean {
  return type.name === "jsonb";
}

export function isJson(type: PgType): boolean {
  return type.name === "json" || type.name === "jsonb";
}

/** Whether Hasura's setting to stringify numeric types applies. */
export function isBigNumber(type: PgType): boolean {
  return WIDER_THAN_A_DOUBLE.includes(type.name);
}

/** Whether Hasura offers `min` and `max`, and Postgres has them. */
export function hasExtremes(type: PgType): boolean {
  if (type.element) return hasExtremes(type.element);
  return isNumeric(type) || isString(type) || TIMES.includes(type.name) || type.kind === "enum";
}

export async function readTypes(client: pg.ClientBase): Promise<Map<number, PgType>> {
  const { rows } = await client.query<TypeRow>(`
    select t.oid, n.nspname as schema, t.typname as name, t.typtype as kind,
      t.typbasetype as base, case when t.typcategory = 'A' then t.typelem else 0 end as element
    from pg_type t join pg_namespace n on n.oid = t.typnamespace`);
  const rowsByOid = new Map(rows.map((row) => [row.oid, row]));
  const resolve = (oid: number): PgType => {
    const row = required(rowsByOid.get(oid), `type ${oid}`);
    if (row.base !== 0) return resolve(row.base);
    if (row.element !== 0) return arrayOf(resolve(row.element));
    const kind = KINDS[row.kind] ?? "other";
    return { name: row.name, sql: quoteName(row.schema, row.name), kind };
  };
  return new Map(rows.map((row) => [row.oid, resolve(row.oid)]));
}
