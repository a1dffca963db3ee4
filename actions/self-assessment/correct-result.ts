import { revokeStandingCertificate } from "#actions/certificates";
import { type Context, defineAction } from "#actions/common";
import { deleteFile } from "#actions/files";
import { notifyProject, recordActivity, setCountdown } from "#actions/projects";
import { dayOf } from "#domain/common";
import { correctionInput } from "#domain/projects";
import { countdownForCorrection } from "#domain/self-assessment";
import { beginMove, enterStage } from "./assessment.ts";

/** Makes a round's marks private again, and removes the report that shows them. */
async function takeBackResult(context: Context, projectId: number, round: number): Promise<void> {
  const { tx, now } = context;
  const submission = await tx
    .selectFrom("ce_submission")
    .select(["id", "report_file_id"])
    .where("project_id", "=", projectId)
    .where("round", "=", round)
    .executeTakeFirstOrThrow();
  await tx
    .updateTable("ce_submission")
    .set({ verdict: null, verdict_summary: null, decided_at: null, assessor_name: null })
    .set({ report_file_id: null, reopened_at: now })
    .where("id", "=", submission.id)
    .execute();
  if (submission.report_file_id) await deleteFile(context, submission.report_file_id);
  await tx
    .updateTable("ce_answer_mark")
    .set({ released_at: null })
    .where("project_id", "=", projectId)
    .where("round", "=", round)
    .execute();
}

/** Reopens the last round's marks, so that the new result also has to follow from the rules. */
export const correctResult = defineAction(correctionInput, async (context, input) => {
  const { projectId, reason } = input;
  const { today } = context;
  const { project, round } = await beginMove(context, projectId, "correctResult");
  await revokeStandingCertificate(context, project);
  await takeBackResult(context, projectId, round);
  await setCountdown(context, project, countdownForCorrection(dayOf(project.created_at), today));
  await enterStage(context, project, "marking", { round, correction: true });

  const summary = "Result taken back for correction";
  await recordActivity(context, project, { type: "result-reopened", summary, reason });
  await notifyProject(context, project, {
    event: "self-assessment.result-reopened",
    to: ["team", "board", "partner", "auditor"],
    subject: `${project.organisationName}: the result of ${project.name} is being corrected`,
    body: `The result, and any certificate, no longer stands. Reason: ${reason}`,
  });
  return { projectId };
});
