import { sql } from "kysely";
import type { Context } from "#actions/common";
import { EMPTY_OUTCOME, type ScanOutcome, type Severity } from "#domain/findings";
import type { Scan } from "../scans/scan.ts";

type Change = "added" | "reopened" | "urgent" | "fixed" | "alreadyFixed";
type Counts = Record<Change | "distinct", number>;

/** What a scan has done to its project's findings so far. */
export async function tallyFindings(
  { tx }: Context,
  { project_id, source, number }: Scan,
): Promise<Counts & Pick<ScanOutcome, "bySeverity" | "covered">> {
  const { rows } = await sql<Counts & { severity: Severity }>`
    select
      severity,
      count(*) filter (where is_seen)::integer as distinct,
      count(*) filter (where is_added)::integer as added,
      count(*) filter (where is_reopened and status <> 'Remediated')::integer as reopened,
      count(*) filter (
        where (is_added or is_reopened) and status = 'Open' and priority <= 3
      )::integer as urgent,
      count(*) filter (where fixed_in = ${number})::integer as fixed,
      count(*) filter (where is_seen and fixed_in is not null)::integer as "alreadyFixed"
    from (
      select
        severity, status, priority, fixed_in,
        seen_in @> ${`[${number}]`}::jsonb as is_seen,
        (seen_in -> 0)::integer = ${number} as is_added,
        id in (
          select finding_id from finding_status_history
          where project_id = ${project_id} and scan_number = ${number} and status <> 'Remediated'
        ) as is_reopened
      from finding where project_id = ${project_id} and source = ${source}
    ) each_finding
    group by severity`.execute(tx);
  const { covered } = await tx
    .selectFrom("private.scan_coverage")
    .select(sql<number>`count(distinct asset)::integer`.as("covered"))
    .where((where) => where.and({ project_id, source: source ?? "", scan_number: number }))
    .where("finding_id", "is", null)
    .executeTakeFirstOrThrow();

  const total = (name: keyof Counts): number => rows.reduce((sum, row) => sum + row[name], 0);
  const bySeverity = { ...EMPTY_OUTCOME.bySeverity };
  for (const { severity, distinct } of rows) bySeverity[severity] = distinct;
  return {
    bySeverity,
    covered,
    distinct: total("distinct"),
    added: total("added"),
    reopened: total("reopened"),
    urgent: total("urgent"),
    fixed: total("fixed"),
    alreadyFixed: total("alreadyFixed"),
  };
}
