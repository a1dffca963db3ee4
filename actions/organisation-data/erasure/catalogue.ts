import { sql } from "kysely";
import type { Tx } from "#actions/common";
import { KEPT_TABLES } from "./kept.ts";
import { BY_RECORD_ID, OWN, ROW_RULES, type TableName } from "./rules.ts";

interface Shape {
  name: TableName;
  columns: string[];
  hasUuid: boolean;
  /** Columns whose rows are to go when their user does. */
  personal: string[];
}

const SHAPES = sql<Shape>`
  select
    case nspname when 'public' then '' else nspname || '.' end || relname as name,
    array_agg(attname::text) as columns,
    bool_or(attname = 'id' and atttypid = 'uuid'::regtype) as "hasUuid",
    coalesce(array_agg(attname::text) filter (where exists (
      select from pg_constraint where conrelid = attrelid and conkey = array[attnum]
        and confrelid = 'public."user"'::regclass and confdeltype = 'c'
    )), '{}') as personal
  from pg_class
  join pg_namespace on pg_namespace.oid = relnamespace
  join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
  where relkind in ('r', 'p') and not relispartition and nspname in ('public', 'private')
  group by nspname, relname order by name`;

export interface ErasedTable {
  name: TableName;
  /** The rows that go, as a condition with the placeholders of `Subject`. */
  rows: string;
  hasUuid: boolean;
}

export interface TablePlan {
  erased: ErasedTable[];
  /** All that have an `organisation_id`. */
  owned: TableName[];
  /** Those that no rule covers and that are not listed as kept. */
  undecided: TableName[];
}

function ownRows({ name, columns }: Shape): string | undefined {
  if (ROW_RULES[name]) return ROW_RULES[name];
  if (columns.includes("organisation_id")) return OWN;
  if (columns.includes("project_id")) return `project_id in (select id from project where ${OWN})`;
  return undefined;
}

/** Read from Postgres's own catalogue, so that a new table is erased without being listed. */
export async function planTables(tx: Tx): Promise<TablePlan> {
  const plan: TablePlan = { erased: [], owned: [], undecided: [] };
  for (const shape of (await SHAPES.execute(tx)).rows) {
    const { name, hasUuid, personal } = shape;
    if (shape.columns.includes("organisation_id")) plan.owned.push(name);
    if (KEPT_TABLES.has(name) || BY_RECORD_ID.includes(name)) continue;
    const conditions = [ownRows(shape), ...personal.map((column) => `${column} = any(:people)`)];
    const rows = conditions.flatMap((each) => (each ? `(${each})` : [])).join(" or ");
    if (rows) plan.erased.push({ name, rows, hasUuid });
    else plan.undecided.push(name);
  }
  return plan;
}
