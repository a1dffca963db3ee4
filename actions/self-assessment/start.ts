import { type ProjectStarter, addMetadata, ownedBy, setCountdown } from "#actions/projects";
import { currentQuestionSet } from "#actions/question-sets";
import { DEFAULT_PERIOD_DAYS, startCountdown } from "#domain/projects";
import { updateProgress } from "./refresh-progress.ts";

/** Makes a row for every question, so that answering is always an update of a versioned row. */
export const startSelfAssessment: ProjectStarter = async (context, project) => {
  const { tx, today } = context;
  const questionSet = await currentQuestionSet(context, project.project_type_id);
  const questions = await tx
    .selectFrom("question")
    .select(["id as question_id", "number as question_number"])
    .where("question_set_id", "=", questionSet.id)
    .execute();
  await tx
    .insertInto("ce_self_assessment")
    .values({ ...ownedBy(project), question_set_id: questionSet.id })
    .execute();
  await tx
    .insertInto("ce_project_answer")
    .values(questions.map((question) => ({ ...ownedBy(project), ...question })))
    .execute();
  await addMetadata(context, project, { question_set: questionSet.version });
  await setCountdown(context, project, startCountdown(today, DEFAULT_PERIOD_DAYS));
  await updateProgress(context, project);
};
