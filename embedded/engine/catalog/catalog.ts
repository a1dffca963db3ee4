import type pg from "pg";
import { quoteName } from "../common/names.ts";
import type { QualifiedName } from "../metadata/types.ts";
import { type PgType, readTypes } from "./pg-types.ts";

export interface CatalogColumn {
  name: string;
  typeOid: number;
  isNullable: boolean;
  isWritable: boolean;
  /** False under a collation by which different strings can be equal. */
  hasExactEquality: boolean;
  comment: string | null;
}

export interface CatalogConstraint {
  name: string;
  kind: "p" | "u" | "f";
  columns: string[];
  targetOid: number;
  targetColumns: string[];
}

export interface CatalogRelation {
  oid: number;
  rowTypeOid: number;
  schema: string;
  name: string;
  comment: string | null;
  /** The bit mask of `pg_relation_is_updatable`. */
  writes: number;
  columns: CatalogColumn[];
  constraints: CatalogConstraint[];
}

export interface CatalogFunction {
  oid: number;
  schema: string;
  name: string;
  comment: string | null;
  isVolatile: boolean;
  isPlain: boolean;
  returnsBaseType: boolean;
  returnTypeOid: number;
  argumentTypeOids: number[];
  argumentNames: string[];
  defaultCount: number;
}

/** What the database says about itself. Relations and functions are keyed by quoted name. */
export interface Catalog {
  types: Map<number, PgType>;
  relations: Map<string, CatalogRelation>;
  functions: Map<string, CatalogFunction[]>;
}

export function sqlName(name: QualifiedName): string {
  if (typeof name === "string") return quoteName("public", name);
  return quoteName(name.schema ?? "public", name.name);
}

function columnNames(relation: string, numbers: string): string {
  return `array(
    select a.attname from unnest(${numbers}) with ordinality k (number, position)
    join pg_attribute a on a.attrelid = ${relation} and a.attnum = k.number order by k.position)`;
}

const RELATIONS = `
  select c.oid, c.reltype as "rowTypeOid", n.nspname as schema, c.relname as name,
    obj_description(c.oid, 'pg_class') as comment,
    pg_relation_is_updatable(c.oid, true) as writes,
    (select coalesce(json_agg(json_build_object(
        'name', a.attname,
        'typeOid', a.atttypid::int8,
        'isNullable', not a.attnotnull,
        'isWritable', a.attidentity <> 'a' and a.attgenerated = '',
        'hasExactEquality', coalesce(l.collisdeterministic, true),
        'comment', col_description(c.oid, a.attnum)) order by a.attnum), '[]')
      from pg_attribute a left join pg_collation l on l.oid = a.attcollation
      where a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped) as columns,
    (select coalesce(json_agg(json_build_object(
        'name', o.conname,
        'kind', o.contype,
        'columns', ${columnNames("o.conrelid", "o.conkey")},
        'targetOid', o.confrelid::int8,
        'targetColumns', ${columnNames("o.confrelid", "o.confkey")}) order by o.conname), '[]')
      from pg_constraint o where o.conrelid = c.oid and o.contype in ('p', 'u', 'f')) as constraints
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.relkind in ('r', 'p', 'v', 'm', 'f')
    and n.nspname not in ('pg_catalog', 'information_schema')`;

const FUNCTIONS = `
  select p.oid, n.nspname as schema, p.proname as name,
    obj_description(p.oid, 'pg_proc') as comment,
    p.provolatile = 'v' as "isVolatile",
    p.prokind = 'f' and p.proargmodes is null as "isPlain",
    not p.proretset and t.typtype = 'b' as "returnsBaseType",
    p.prorettype as "returnTypeOid",
    to_json(p.proargtypes::oid[]::int8[]) as "argumentTypeOids",
    coalesce(p.proargnames, '{}') as "argumentNames",
    p.pronargdefaults as "defaultCount"
  from pg_proc p
  join pg_namespace n on n.oid = p.pronamespace
  join pg_type t on t.oid = p.prorettype
  where n.nspname not in ('pg_catalog', 'information_schema')`;

export async function readCatalog(client: pg.ClientBase): Promise<Catalog> {
  const relations = await client.query<CatalogRelation>(RELATIONS);
  const functionRows = await client.query<CatalogFunction>(FUNCTIONS);
  const functions = new Map<string, CatalogFunction[]>();
  for (const row of functionRows.rows) {
    functions.set(sqlName(row), [...(functions.get(sqlName(row)) ?? []), row]);
  }
  return {
    types: await readTypes(client),
    relations: new Map(relations.rows.map((row) => [sqlName(row), row])),
    functions,
  };
}
