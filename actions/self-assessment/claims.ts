import { defineAction } from "#actions/common";
import { notifyProject, recordActivity, updateProject } from "#actions/projects";
import { findUserInRole } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import { correctionInput, projectInput, reassignInput } from "#domain/projects";
import { beginMove } from "./assessment.ts";

export const claimSelfAssessment = defineAction(projectInput, async (context, { projectId }) => {
  const { project } = await beginMove(context, projectId, "claim");
  await updateProject(context, project, { audited_by: context.caller.userId });
  await recordActivity(context, project, { type: "claimed", summary: "Claimed for marking" });
  return { projectId };
});

/** Marks already made stay, for the next auditor to keep or change. */
export const releaseClaim = defineAction(correctionInput, async (context, input) => {
  const { projectId, reason } = input;
  const { project, state } = await beginMove(context, projectId, "release");
  await updateProject(context, project, { audited_by: null });
  await recordActivity(context, project, { type: "released", summary: "Claim released", reason });
  await notifyProject(context, project, {
    event: "self-assessment.released",
    to: [state.stage === "marking" ? "every-auditor" : "auditor"],
    subject: `${project.organisationName}: ${project.name} has no auditor`,
    body: `The claim on this assessment was released. Reason: ${reason}`,
  });
  return { projectId };
});

export const reassignAuditor = defineAction(reassignInput, async (context, input) => {
  const { projectId, reason } = input;
  const { project } = await beginMove(context, projectId, "reassign");
  const auditor = await findUserInRole(context, input.auditorId, "auditor");
  if (!auditor) throw new Refusal("That person is not an auditor.", "invalid-input");
  if (auditor.id === project.audited_by) throw new Refusal(`${auditor.full_name} already has it.`);

  await updateProject(context, project, { audited_by: auditor.id });
  const summary = `Assigned to ${auditor.full_name}`;
  await recordActivity(context, project, { type: "reassigned", summary, reason });
  // Both the auditor who had it and the one who has it now.
  for (const audited_by of [project.audited_by, auditor.id]) {
    await notifyProject(
      context,
      { ...project, audited_by },
      {
        event: "self-assessment.reassigned",
        to: ["auditor"],
        subject: `${project.organisationName}: ${project.name} assigned to ${auditor.full_name}`,
        body: `${summary}. Reason: ${reason}`,
      },
    );
  }
  return { projectId };
});
