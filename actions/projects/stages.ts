import { type UpdateObject, sql } from "kysely";
import type { Context } from "#actions/common";
import type { Countdown } from "#domain/projects";
import type { Tables } from "../generated/tables.ts";
import { type Project, ownedBy } from "./load.ts";

type StageData = Record<string, string | number | boolean>;

export async function updateProject(
  { tx, now }: Context,
  project: Project,
  changes: UpdateObject<Tables, "project">,
): Promise<void> {
  await tx
    .updateTable("project")
    .set({ ...changes, updated_at: now })
    .where("id", "=", project.id)
    .execute();
}

/** Moves a locked project into a stage. Nothing else writes stage history. */
export async function advance(
  context: Context,
  project: Project,
  stageId: string,
  data: StageData = {},
): Promise<void> {
  const { tx, now } = context;
  await tx
    .insertInto("project_stage_history")
    .values({
      ...ownedBy(project),
      stage_id: stageId,
      stage_data: JSON.stringify(data),
      created_at: now,
      updated_at: now,
    })
    .execute();
  await updateProject(context, project, { stage_id: stageId, stage_entered_at: now });
}

/** Adds to the data of the stage that the project is in, typically as it leaves. */
export async function noteOnStage(
  { tx, now }: Context,
  project: Project,
  data: StageData,
): Promise<void> {
  await tx
    .updateTable("project_stage_history")
    .set({ stage_data: sql`stage_data || ${JSON.stringify(data)}::jsonb`, updated_at: now })
    .where("project_id", "=", project.id)
    .where("position", "=", (query) =>
      query
        .selectFrom("project_stage_history")
        .select(({ fn }) => fn.max("position").as("latest"))
        .where("project_id", "=", project.id),
    )
    .execute();
}

/** The stage that the project was in before this one. */
export async function previousStage({ tx }: Context, project: Project): Promise<string> {
  const { stage_id } = await tx
    .selectFrom("project_stage_history")
    .select("stage_id")
    .where("project_id", "=", project.id)
    .orderBy("position", "desc")
    .offset(1)
    .limit(1)
    .executeTakeFirstOrThrow();
  return stage_id;
}

export function addMetadata(context: Context, project: Project, data: StageData): Promise<void> {
  return updateProject(context, project, {
    metadata: sql`metadata || ${JSON.stringify(data)}::jsonb`,
  });
}

export async function setCountdown(
  context: Context,
  project: Project,
  { from, expiryDate }: Countdown,
): Promise<void> {
  await updateProject(context, project, { countdown_from: from, expires_on: expiryDate });
  await addMetadata(context, project, { certificationExpiryDate: expiryDate });
}
