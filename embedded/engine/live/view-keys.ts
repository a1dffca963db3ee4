import pg from "pg";
import { quoteName } from "../common/names.ts";
import type { Column, Table } from "../model/types.ts";

interface PlanNode {
  Plans?: PlanNode[];
  Schema?: string;
  "Relation Name"?: string;
  Alias?: string;
  Filter?: string;
  "Index Cond"?: string;
  "Recheck Cond"?: string;
}

interface Scan {
  table: string;
  alias: string;
  /** Both ways round, each pair of expressions that a row must have equal to be returned. */
  equalities: [string, string][];
}

/** Values that no view is likely to mention. */
const PROBES = new Map([
  ["uuid", "7c0e5b1d-93a4-4f68-b2d7-5e1a90c3f846"],
  ["text", "7c0e5b1d93a4"],
  ["int4", "1873290461"],
  ["int8", "187329046155"],
]);

/**
 * For one column of a view, finds the column of each underlying table that carries the same value.
 *
 * It asks the planner how it would filter the view by that column. If every scan of a table keeps
 * only rows that have the value, then no other row of that table can affect the result.
 */
export async function tracedColumns(
  client: pg.ClientBase,
  view: Table,
  column: Column,
): Promise<Map<string, string>> {
  const probe = PROBES.get(column.type.name);
  if (!probe) return new Map();
  const scans = await plannedScans(client, view, `${quoteName(column.name)} = '${probe}'`);
  const pinned = pinnedColumns(scans, new RegExp(`^(${probe}|'${probe}'::\\w+)$`));
  const unfiltered = await plannedScans(client, view, "true");

  const traced = new Map<string, string>();
  for (const table of new Set(scans.map((scan) => scan.table))) {
    const isOfTable = (scan: Scan): boolean => scan.table === table;
    const columns = scans.filter(isOfTable).map((scan) => pinned.get(scan));
    // The planner drops a branch that cannot yield the probe, though it might yield other values.
    if (columns.length !== unfiltered.filter(isOfTable).length) continue;
    const [name] = columns;
    if (name !== undefined && columns.every((other) => other === name)) traced.set(table, name);
  }
  return traced;
}

async function plannedScans(client: pg.ClientBase, view: Table, test: string): Promise<Scan[]> {
  try {
    const { rows } = await client.query<{ "QUERY PLAN": { Plan: PlanNode }[] }>(
      `explain (verbose, costs off, format json) select * from ${view.sql} where ${test}`,
    );
    return rows.flatMap((row) => row["QUERY PLAN"]).flatMap(({ Plan }) => scansUnder(Plan));
  } catch (error) {
    // Planning may run a function that throws. The view is then followed by table alone.
    if (error instanceof pg.DatabaseError) return [];
    throw error;
  }
}

function scansUnder(node: PlanNode): Scan[] {
  const inner = (node.Plans ?? []).flatMap(scansUnder);
  const { Schema: schema, "Relation Name": name, Alias: alias } = node;
  if (!schema || !name || !alias) return inner;
  const tests = [node.Filter, node["Index Cond"], node["Recheck Cond"]];
  const equalities = tests.flatMap((test) => (test ? equalitiesIn(test) : []));
  return [{ table: quoteName(schema, name), alias, equalities }, ...inner];
}

/** The plain equalities that a condition demands, as opposed to those under an OR or a NOT. */
function equalitiesIn(condition: string): [string, string][] {
  return conjuncts(condition).flatMap((test): [string, string][] => {
    const [, left, right] = /^\(([^\s()]+) = ([^\s()]+)\)$/.exec(test) ?? [];
    if (!left || !right) return [];
    return [
      [left, right],
      [right, left],
    ];
  });
}

/** Postgres prints `(a AND b AND c)`, with brackets round every nested operator. */
function conjuncts(condition: string): string[] {
  if (!condition.startsWith("(")) return [];
  const parts = [""];
  let depth = 0;
  for (const [token] of condition.slice(1, -1).matchAll(/'[^']*'|"[^"]*"| AND |[^]/g)) {
    if (token === "(") depth += 1;
    if (token === ")") depth -= 1;
    if (depth < 0) return [];
    if (depth === 0 && token === " AND ") parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.length === 1 ? [condition] : parts;
}

/** The column of each scan that must equal the probe, directly or through another such column. */
function pinnedColumns(scans: Scan[], probe: RegExp): Map<Scan, string> {
  const pinned = new Map<Scan, string>();
  const known = new Set<string>();
  for (let countBefore = -1; countBefore < pinned.size;) {
    countBefore = pinned.size;
    for (const scan of scans.filter((candidate) => !pinned.has(candidate))) {
      for (const [left, right] of scan.equalities) {
        const [, alias, name] = /^"?(\w+)"?\."?(\w+)"?$/.exec(left) ?? [];
        if (alias !== scan.alias || !name || !(probe.test(right) || known.has(right))) continue;
        pinned.set(scan, name);
        known.add(left);
      }
    }
  }
  return pinned;
}
