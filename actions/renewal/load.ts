import type { CallerContext, Context } from "#actions/common";
import { type Project, lockProject, projectNotFound } from "#actions/projects";
import { type Day, Refusal } from "#domain/common";
import { hasExpired } from "#domain/projects";

export interface RenewalState {
  questionSetId: string;
  /** How many times it has been submitted. */
  round: number;
  /** Null unless it began from last year's answers. */
  carriedAt: Date | null;
}

export async function loadState({ tx }: Context, project: Project): Promise<RenewalState> {
  const state = await tx
    .selectFrom("ce_self_assessment as assessment")
    .leftJoin("ce_renewal as renewal", "renewal.project_id", "assessment.project_id")
    .select(["question_set_id as questionSetId", "round", "carried_at as carriedAt"])
    .where("assessment.project_id", "=", project.id)
    .executeTakeFirst();
  if (!state) throw projectNotFound();
  return state;
}

function isOutOfTime({ stage_id: stage, expires_on: expiresOn }: Project, today: Day): boolean {
  return stage !== "in-progress" || expiresOn === null || hasExpired(expiresOn, today);
}

/** Locks a self-assessment, and refuses unless it is still being answered for the first time. */
export async function lockUnsent(
  context: CallerContext,
  projectId: number,
): Promise<RenewalState & { project: Project }> {
  const project = await lockProject(context, projectId);
  const state = await loadState(context, project);
  if (state.round > 0) throw new Refusal("These answers have already been sent for marking.");
  if (isOutOfTime(project, context.today)) {
    throw new Refusal("This assessment has expired. The certification body can extend it.");
  }
  return { project, ...state };
}
