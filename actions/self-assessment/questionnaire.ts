import { followAnswers } from "#actions/pre-marking";
import type { Questionnaire } from "#actions/question-sets";
import { beginMove } from "./assessment.ts";
import { updateProgress } from "./refresh-progress.ts";

export const questionnaire: Questionnaire = {
  async updateProgress(context, project) {
    await updateProgress(context, project);
    await followAnswers(context, project);
  },
  async requireOpenToEvidence(context, project) {
    await beginMove(context, project.id, "answer");
  },
  // A file that an auditor has been sent stays on record with that round.
  async keepsFile({ tx }, reply, fileId) {
    const submitted = await tx
      .selectFrom("ce_submitted_answer")
      .select("evidence")
      .where("answer_id", "=", reply.id)
      .execute();
    return submitted.some(({ evidence }) => evidence.some(({ id }) => id === fileId));
  },
};
