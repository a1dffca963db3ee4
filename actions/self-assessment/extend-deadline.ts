import { defineAction } from "#actions/common";
import { notifyProject, previousStage, recordActivity, setCountdown } from "#actions/projects";
import { formatDate, refuseIf } from "#domain/common";
import { extendDeadlineInput, extendedTo, extensionProblem } from "#domain/self-assessment";
import { beginMove, enterStage, updateAssessment } from "./assessment.ts";

/** An expired project takes up where it stopped. */
export const extendDeadline = defineAction(extendDeadlineInput, async (context, input) => {
  const { projectId, reason, until } = input;
  const { project, state, countdownFrom } = await beginMove(context, projectId, "extend");
  refuseIf(extensionProblem(state, until, context.today));

  const { expiresOn, resubmitBy } = extendedTo(state, until);
  await setCountdown(context, project, { from: countdownFrom, expiryDate: expiresOn });
  await updateAssessment(context, project, { resubmit_by: resubmitBy });
  if (state.stage === "expired") {
    const wasBeingMarked = (await previousStage(context, project)) === "marking";
    await enterStage(context, project, wasBeingMarked ? "marking" : "in-progress", {
      extendedAt: context.now.toISOString(),
    });
  }

  const summary = `Deadline extended to ${formatDate(until)}`;
  await recordActivity(context, project, { type: "extended", summary, reason });
  await notifyProject(context, project, {
    event: "self-assessment.extended",
    to: ["team", "partner", "auditor"],
    subject: `${project.name}: you now have until ${formatDate(until)}`,
    body: `${summary}. Reason: ${reason}`,
  });
  return { projectId };
});
