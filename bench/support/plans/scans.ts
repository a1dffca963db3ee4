// Finds, in the plan by which a statement really ran, how much of each table it read.
import type pg from "pg";
import type { RootStatement } from "#embedded/engine";
import { sql } from "../../../tests/support/database.ts";

interface PlanNode {
  Plans?: PlanNode[];
  "Relation Name"?: string;
  "Index Name"?: string;
  "Actual Rows": number;
  "Actual Loops": number;
  "Parallel Aware": boolean;
  "Rows Removed by Filter"?: number;
  "Rows Removed by Index Recheck"?: number;
  "Shared Hit Blocks": number;
  "Shared Read Blocks": number;
  "Node Type": string;
}

export interface LargeTable {
  name: string;
  rows: number;
  /** The pages of each of its indexes. */
  indexes: Record<string, number>;
}

export interface Scan {
  table: string;
  /** How much of the table, or of one of its indexes, was read in one pass. 1 is all of it. */
  share: number;
}

/** An index of a few pages is all but read by any look-up. */
const LEAST_INDEX_PAGES = 20;

export function tablesOfAtLeast(rows: number): Promise<LargeTable[]> {
  return sql(
    `select relname as name, reltuples as rows, (
       select coalesce(json_object_agg(index.relname, index.relpages), '{}')
       from pg_index join pg_class index on index.oid = indexrelid
       where indrelid = large.oid and indpred is null and index.relpages >= ${LEAST_INDEX_PAGES}
     ) as indexes
     from pg_class large
     where relkind = 'r' and reltuples >= $1
       and relnamespace::regnamespace::text in ('public', 'private')`,
    [rows],
  );
}

function shareRead(node: PlanNode, table: LargeTable): number {
  const loops = node["Actual Loops"];
  const passedOver =
    (node["Rows Removed by Filter"] ?? 0) + (node["Rows Removed by Index Recheck"] ?? 0);
  // Each parallel worker counts as a loop, though they make one pass between them.
  const rows = (node["Actual Rows"] + passedOver) * (node["Parallel Aware"] ? loops : 1);
  const ofRows = node["Relation Name"] === table.name ? rows / table.rows : 0;

  // An index that is searched by a later column is read from end to end, and reports no rows for it.
  const pages = table.indexes[node["Index Name"] ?? ""];
  if (!pages || loops === 0) return ofRows;
  const blocks = (node["Shared Hit Blocks"] + node["Shared Read Blocks"]) / loops;
  const readsTable = node["Node Type"] !== "Bitmap Index Scan";
  const isAlone = (node.Plans ?? []).length === 0;
  return isAlone ? Math.max(ofRows, (blocks - (readsTable ? rows : 0)) / pages) : ofRows;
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
    `explain (analyze, buffers, timing off, format json) ${text}`,
    values,
  );
  const plans = rows.flatMap((row) => row["QUERY PLAN"]);
  return {
    scans: plans.flatMap(({ Plan }) => scansUnder(Plan, tables)),
    ms: performance.now() - start,
  };
}
