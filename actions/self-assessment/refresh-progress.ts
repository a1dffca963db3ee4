import type { Context, Job } from "#actions/common";
import { type Project, lockTrustedProject } from "#actions/projects";
import { answeringProgress } from "#domain/self-assessment";
import { loadAnswers } from "./answers.ts";
import { updateAssessment } from "./assessment.ts";

export async function updateProgress(context: Context, project: Project): Promise<void> {
  const answering = answeringProgress(await loadAnswers(context, project));
  const marks = await context.tx
    .selectFrom("ce_answer_mark as mark")
    .innerJoin("ce_self_assessment as assessment", "assessment.project_id", "mark.project_id")
    .select("status")
    .where("mark.project_id", "=", project.id)
    .whereRef("mark.round", "=", "assessment.round")
    .execute();
  await updateAssessment(context, project, {
    questions_to_answer: answering.total,
    questions_answered: answering.done,
    questions_to_mark: marks.length,
    questions_marked: marks.filter(({ status }) => status !== "submitted").length,
  });
}

/** Queued by triggers on answers and marks. The lock stops an older count overwriting a newer. */
export const refreshProgress: Job<{ projectId: number }> = {
  name: "refresh-progress",
  async run(context, { projectId }) {
    await updateProgress(context, await lockTrustedProject(context, projectId));
  },
};
