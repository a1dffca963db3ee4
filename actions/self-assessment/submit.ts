import { type Context, defineAction } from "#actions/common";
import {
  type Project,
  noteOnStage,
  notifyProject,
  ownedBy,
  recordActivity,
  updateProject,
} from "#actions/projects";
import { type StoredReply, lockAnswers } from "#actions/question-sets";
import { confirmationProblem, keepComparison } from "#actions/renewal";
import { Refusal, refuseIf } from "#domain/common";
import { projectInput } from "#domain/projects";
import { unfinishedAnswers, visibleReplies } from "#domain/question-sets";
import { openingMark } from "#domain/self-assessment";
import { loadRound } from "./answers.ts";
import { beginMove, enterStage, updateAssessment } from "./assessment.ts";
import { updateProgress } from "./refresh-progress.ts";
import { standingDeclaration } from "./signatures.ts";

/** Keeps each answer as it stands, and gives it a mark for the auditor to fill in. */
async function recordAnswers(
  context: Context,
  project: Project,
  round: number,
  replies: StoredReply[],
): Promise<void> {
  const lastRound = await loadRound(context, project, round - 1);
  const inRound = { ...ownedBy(project), round };
  const submitted = replies.map((reply) => ({
    ...inRound,
    answer_id: reply.id,
    answer: JSON.stringify(reply.answer),
    evidence: JSON.stringify(reply.files),
  }));
  const marks = replies.map((reply) => {
    const lastMark = lastRound.find(({ answer_id }) => answer_id === reply.id);
    const carriedOver = reply.open_this_round ? undefined : lastMark;
    return { ...inRound, answer_id: reply.id, ...openingMark(reply, carriedOver) };
  });
  await context.tx.insertInto("ce_submitted_answer").values(submitted).execute();
  await context.tx.insertInto("ce_answer_mark").values(marks).execute();
}

export const submitSelfAssessment = defineAction(projectInput, async (context, { projectId }) => {
  const { tx, now } = context;
  const { project, round: lastRound } = await beginMove(context, projectId, "submit");
  const answers = await lockAnswers(context, project);
  refuseIf(unfinishedAnswers(answers));
  refuseIf(await confirmationProblem(context, project, answers));
  const declaration = await standingDeclaration(context, project);
  if (!declaration) {
    throw new Refusal("A board member or director must sign the declaration for these answers.");
  }

  const round = lastRound + 1;
  await tx
    .updateTable("ce_declaration")
    .set({ submitted_at: now })
    .where("id", "=", declaration.id)
    .execute();
  await tx
    .insertInto("ce_submission")
    .values({ ...ownedBy(project), round, declaration_id: declaration.id, submitted_at: now })
    .execute();
  await recordAnswers(context, project, round, visibleReplies(answers));
  if (round === 1) await keepComparison(context, project, answers);
  await updateAssessment(context, project, { round, resubmit_by: null });
  await updateProject(context, project, { open_to_auditors: true });
  await noteOnStage(context, project, { status: "submitted" });
  await enterStage(context, project, "marking", { round });
  await updateProgress(context, project);

  const sent = round === 1 ? "sent for marking" : "sent again for marking";
  await recordActivity(context, project, { type: "submitted", summary: `Answers ${sent}` });
  await notifyProject(context, project, {
    event: "self-assessment.submitted",
    to: [project.audited_by ? "auditor" : "every-auditor", "team", "partner"],
    subject: `${project.organisationName}: ${project.name} ${sent}`,
    body: `The answers of ${project.organisationName} have been ${sent}, and are now locked.`,
  });
  return { projectId };
});
