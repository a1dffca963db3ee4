import { type Job, enqueue } from "#actions/common";
import { lockTrustedProject, notifyProject, recordActivity } from "#actions/projects";
import { EXPIRING_STAGES, expiryReason } from "#domain/self-assessment";
import { enterStage, loadAssessment } from "./assessment.ts";

/** Asks again under the lock, since the project may have moved on or been extended. */
export const expireProject: Job<{ projectId: number }> = {
  name: "expire-project",
  async run(context, { projectId }) {
    const project = await lockTrustedProject(context, projectId);
    const { state } = await loadAssessment(context, project);
    const reason = expiryReason(state, context.today);
    if (!reason) return;

    await enterStage(context, project, "expired", { reason });
    await recordActivity(context, project, { type: "expired", summary: "Expired", reason });
    await notifyProject(context, project, {
      event: "self-assessment.expired",
      to: ["team", "board", "partner"],
      subject: `${project.organisationName}: ${project.name} has expired`,
      body: reason,
    });
  },
};

export const findOverdueProjects: Job<object> = {
  name: "find-overdue-projects",
  // Hourly, because midnight in London is not always midnight in the scheduler's UTC.
  schedule: "1 * * * *",
  async run(context) {
    const { tx, today } = context;
    const overdue = await tx
      .selectFrom("project")
      .innerJoin("ce_self_assessment", "ce_self_assessment.project_id", "project.id")
      .select("project.id as projectId")
      .where("stage_id", "in", EXPIRING_STAGES)
      .where((row) => row.or([row("expires_on", "<=", today), row("resubmit_by", "<", today)]))
      .execute();
    for (const payload of overdue) await enqueue(context, expireProject, payload);
  },
};
