import { sql } from "kysely";
import type { Context } from "#actions/common";
import { loadEvidence, lockEvidence } from "#actions/evidence";
import type { Project } from "#actions/projects";
import { refreshFlags } from "./refresh-flags.ts";

/** Notes where a locked project's stage, answers and files stand, and says whether any has moved. */
async function hasMoved({ tx }: Context, project: Project): Promise<boolean> {
  const state = sql<string>`(
    select concat(${project.stage_id}::text, ' ', sum(version + evidence_version))
    from ce_project_answer where project_id = ${project.id}
  )`;
  const moved = await tx
    .updateTable("ce_self_assessment")
    .set({ flagged_state: state })
    .where("project_id", "=", project.id)
    .where("flagged_state", "is distinct from", state)
    .returning("id")
    .executeTakeFirst();
  return moved !== undefined;
}

/** Part of the job that follows each save. A mark, or a save already checked, costs one query. */
export async function followAnswers(context: Context, project: Project): Promise<void> {
  if (!(await hasMoved(context, project))) return;
  const organisationId = project.organisation_id;
  await lockEvidence(context, organisationId);
  await refreshFlags(context, organisationId, await loadEvidence(context, organisationId));
}
