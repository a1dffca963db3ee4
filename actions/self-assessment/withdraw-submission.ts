import { defineAction } from "#actions/common";
import { notifyProject, recordActivity, updateProject } from "#actions/projects";
import { correctionInput } from "#domain/projects";
import { resubmissionDeadline } from "#domain/self-assessment";
import { beginMove, enterStage, updateAssessment } from "./assessment.ts";

/** Undoes a submission. Its signature is spent, so the declaration is signed again. */
export const withdrawSubmission = defineAction(correctionInput, async (context, input) => {
  const { projectId, reason } = input;
  const { project, questionSet, round, state } = await beginMove(context, projectId, "withdraw");
  await context.tx
    .deleteFrom("ce_submission")
    .where("project_id", "=", projectId)
    .where("round", "=", round)
    .execute();

  const wasFirst = round === 1;
  const resubmitBy = resubmissionDeadline(context.today, questionSet.rules, state.expiresOn);
  await updateAssessment(context, project, {
    round: round - 1,
    resubmit_by: wasFirst ? null : resubmitBy,
  });
  if (wasFirst)
    await updateProject(context, project, { open_to_auditors: false, audited_by: null });
  await enterStage(context, project, "in-progress", { withdrawnAt: context.now.toISOString() });

  const summary = "Submission withdrawn";
  await recordActivity(context, project, { type: "withdrawn", summary, reason });
  await notifyProject(context, project, {
    event: "self-assessment.withdrawn",
    to: ["team", "partner", "auditor"],
    subject: `${project.organisationName}: ${project.name} withdrawn from marking`,
    body: `The answers are open again, and need a new signature. Reason: ${reason}`,
  });
  return { projectId };
});
