import { sql } from "kysely";
import type { Context, Job } from "#actions/common";

/** Locks the project's listing. False if another job has listed this revision already. */
async function claimRevision({ tx }: Context, projectId: number): Promise<boolean> {
  const { rows } = await sql`
    insert into private.fix_listing as listed (project_id, organisation_id, revision)
    select project_id, organisation_id, revision from finding_summary where project_id = ${projectId}
    on conflict (project_id) do update set revision = excluded.revision
      where listed.revision < excluded.revision
    returning project_id`.execute(tx);
  return rows.length > 0;
}

/** Queued by a trigger after each recount. It writes only the fixes that changed. */
export const listOpenFixes: Job<{ projectId: number }> = {
  name: "list-open-fixes",
  async run(context, { projectId }) {
    if (!(await claimRevision(context, projectId))) return;
    await sql`
      with wanted as materialized (
        select project_id, id, organisation_id, title, findings, severity, known_exploited, due_on
        from finding_fix
        where project_id = ${projectId}
          and (severity > 'informational' or known_exploited or due_on is not null)
      ), done as (
        delete from private.open_fix
        where project_id = ${projectId} and id in (
          select id from private.open_fix where project_id = ${projectId}
          except select id from wanted
        )
      )
      insert into private.open_fix
        (project_id, id, organisation_id, title, findings, severity, known_exploited, due_on)
      select * from wanted
      except select project_id, id, organisation_id, title, findings, severity, known_exploited, due_on
      from private.open_fix where project_id = ${projectId}
      on conflict (project_id, id) do update set
        title = excluded.title, findings = excluded.findings, severity = excluded.severity,
        known_exploited = excluded.known_exploited, due_on = excluded.due_on`.execute(context.tx);
  },
};
