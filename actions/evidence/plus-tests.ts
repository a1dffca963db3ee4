import { sql } from "kysely";
import type { Context } from "#actions/common";
import { MOST_EXAMPLES, PLUS_CHECKS, type PlusTest } from "#domain/evidence";
import { type Source, idsOf, londonDay, withSources } from "./sources.ts";

/** A result is shown to the client as soon as it is decided, so none of these is a secret. */
export async function loadPlusTests({ tx }: Context, audits: Source[]): Promise<PlusTest[]> {
  const isFailure = sql`outcome = 'fail' and exception_reference is null`;
  const isDecided = sql`outcome in ('pass', 'fail') and decided_at is not null`;
  const { rows } = await sql<Omit<PlusTest, "kind" | "place"> & { project_id: number }>`
    with result as (
      select * from cep_result
      where project_id = any(${idsOf(audits)}) and withdrawn_at is null
        and check_key = any(${Object.keys(PLUS_CHECKS)})
    )
    select
      project_id, check_key as "check",
      ${londonDay(sql`max(decided_at) filter (where ${isDecided})`)} as "on",
      count(*) filter (where outcome = 'pass')::integer as passed,
      count(*) filter (where ${isFailure})::integer as failed,
      count(*) filter (where outcome = 'pending')::integer as pending,
      coalesce(
        (array_agg(subject order by position) filter (where ${isFailure}))[1:${sql.lit(MOST_EXAMPLES)}],
        '{}'
      ) as examples
    from result
    where project_id = (select max(project_id) from result where ${isDecided})
    group by project_id, check_key having bool_or(${isDecided})
    order by check_key`.execute(tx);
  return withSources(rows, audits).map((row) => {
    const { project, check, on, passed, failed, pending, examples } = row;
    const place = { project, page: PLUS_CHECKS[check]?.page ?? "" };
    return { kind: "plus", on, place, check, passed, failed, pending, examples };
  });
}
