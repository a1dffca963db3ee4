import { type RawBuilder, sql } from "kysely";
import type { Database, Row } from "#actions/common";
import type { Day } from "#domain/common";
import type { FindingStatus, Severity } from "#domain/findings";
import type { Matching } from "./conditions.ts";

/** One finding, as a spreadsheet gives it. Its times are days in London. */
export interface Line
  extends
    Omit<Row<"finding">, "cves">,
    Pick<Row<"vulnerability">, "cwe_id" | "description" | "impact" | "solution"> {
  cves: string[];
  reference_urls: string[];
  first_seen_on: Day;
  last_seen_on: Day;
  fixed_on: Day | null;
}

/** The findings that one stretch of the table's index holds in order of deadline and id. */
export interface Run {
  status: FindingStatus;
  priority: number;
  severity: Severity;
  isTimed: boolean;
  findings: number;
}

const BATCH = 500;

const IN_ORDER = sql`order by status, priority, severity desc, due_on, finding.id`;

function londonDay(column: string): RawBuilder<Day> {
  return sql`(${sql.ref(column)} at time zone 'Europe/London')::date`;
}

async function readLines(database: Database, where: Matching, limit: number): Promise<Line[]> {
  const { rows } = await sql<Line>`
    select
      finding.*, cwe_id, description, impact, solution, reference_urls,
      ${londonDay("first_seen_at")} as first_seen_on, ${londonDay("last_seen_at")} as last_seen_on,
      ${londonDay("fixed_at")} as fixed_on
    from (select * from finding where ${where} ${IN_ORDER} limit ${limit}) finding
    join vulnerability on vulnerability.id = vulnerability_id
    ${IN_ORDER}`.execute(database);
  return rows;
}

export async function countRuns(database: Database, where: Matching): Promise<Run[]> {
  const { rows } = await sql<Run>`
    select status, priority, severity, due_on is not null as "isTimed", count(*)::integer as findings
    from finding where ${where}
    group by 1, 2, 3, 4 order by 1, 2, 3 desc, 4 desc`.execute(database);
  return rows;
}

export function findingsIn(runs: Run[]): number {
  return runs.reduce((sum, { findings }) => sum + findings, 0);
}

function restOf({ status, priority, severity, isTimed }: Run, last: Line | undefined): Matching {
  const run = sql`status = ${status} and priority = ${priority} and severity = ${severity}`;
  if (!last) return sql`${run} and due_on is ${sql.raw(isTimed ? "not null" : "null")}`;
  if (!isTimed) return sql`${run} and due_on is null and id > ${last.id}`;
  return sql`${run} and due_on is not null and (due_on, id) > (${last.due_on}, ${last.id})`;
}

/**
 * Every line, worst first, a batch at a time. Each batch starts where the last ended, so a slow
 * download holds neither a connection nor a transaction.
 */
export async function* batchesOf(
  database: Database,
  where: Matching,
  runs: Run[],
): AsyncGenerator<Line[]> {
  for (const run of runs) {
    let lines: Line[] = [];
    do {
      lines = await readLines(database, sql`${where} and ${restOf(run, lines.at(-1))}`, BATCH);
      yield lines;
    } while (lines.length === BATCH);
  }
}
