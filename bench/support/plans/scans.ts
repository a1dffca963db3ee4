// Finds, in the plan by which a statement really ran, how much of each table it read.
import type pg from "pg";
import type { RootStatement } from "#embedded/engine";
import { sql } from "../../../tests/support/database.ts";

interface PlanNode {
  Plans?: PlanNode[];
  "Relation Name"?: string;
  "Index Name"?: string;
  "Index Cond"?: string;
  "Actual Rows": number;
  "Actual Loops": number;
  "Parallel Aware": boolean;
  "Rows Removed by Filter"?: number;
  "Rows Removed by Index Recheck"?: number;
}

export interface LargeTable {
  name: string;
  rows: number;
  /** The first column of each index that covers all of its rows. */
  indexes: Record<string, string>;
}

export interface Scan {
  table: string;
  /** How much of the table was read in one pass. 1 is all of it. */
  share: number;
}

export function tablesOfAtLeast(rows: number): Promise<LargeTable[]> {
  return sql(
    `select relname as name, reltuples as rows, (
       select coalesce(json_object_agg(index.relname, attname), '{}')
       from pg_index
       join pg_class index on index.oid = indexrelid
       join pg_attribute on (attrelid, attnum) = (indrelid, indkey[0])
       where indrelid = large.oid and indpred is null
     ) as indexes
     from pg_class large
     where relkind = 'r' and reltuples >= $1
       and relnamespace::regnamespace::text in ('public', 'private')`,
    [rows],
  );
}

/** An index that is searched by a later column is read from end to end, but reports few rows. */
function passesWholeIndex(node: PlanNode, { indexes }: LargeTable): boolean {
  const { "Index Name": index = "", "Index Cond": condition } = node;
  const first = indexes[index];
  if (!first || !condition || node["Actual Loops"] === 0) return false;
  return !new RegExp(`\\("?${first}\\b`).test(condition);
}

function shareRead(node: PlanNode, table: LargeTable): number {
  if (passesWholeIndex(node, table)) return 1;
  const passedOver =
    (node["Rows Removed by Filter"] ?? 0) + (node["Rows Removed by Index Recheck"] ?? 0);
  // Each parallel worker counts as a loop, though they make one pass between them.
  const workers = node["Parallel Aware"] ? node["Actual Loops"] : 1;
  return ((node["Actual Rows"] + passedOver) * workers) / table.rows;
}

function scansUnder(node: PlanNode, tables: LargeTable[]): Scan[] {
  const inner = (node.Plans ?? []).flatMap((child) => scansUnder(child, tables));
  const table = tables.find(
    ({ name, indexes }) => name === node["Relation Name"] || (node["Index Name"] ?? "") in indexes,
  );
  return table ? [{ table: table.name, share: shareRead(node, table) }, ...inner] : inner;
}

export async function explainScans(
  database: pg.Pool,
  { text, values }: RootStatement,
  tables: LargeTable[],
): Promise<{ scans: Scan[]; ms: number }> {
  const start = performance.now();
  const { rows } = await database.query<{ "QUERY PLAN": { Plan: PlanNode }[] }>(
    `explain (analyze, timing off, format json) ${text}`,
    values,
  );
  const plans = rows.flatMap((row) => row["QUERY PLAN"]);
  return {
    scans: plans.flatMap(({ Plan }) => scansUnder(Plan, tables)),
    ms: performance.now() - start,
  };
}
