import { sql } from "kysely";
import { defineAction } from "#actions/common";
import { loadEvidence, lockEvidence } from "#actions/evidence";
import { refreshFlags } from "#actions/pre-marking";
import { recordActivity } from "#actions/projects";
import { Refusal } from "#domain/common";
import { acceptCleanInput, checkAnswers, mayBeAccepted } from "#domain/pre-marking";
import { loadRound } from "./answers.ts";
import { beginMove } from "./assessment.ts";

/** Passes those of the answers that the auditor was shown which are still clean and unmarked. */
export const acceptCleanAnswers = defineAction(acceptCleanInput, async (context, input) => {
  const { project, round } = await beginMove(context, input.projectId, "sendMarks");
  await lockEvidence(context, project.organisation_id);
  const evidence = await loadEvidence(context, project.organisation_id);
  // So that the page can show why an answer was left out.
  await refreshFlags(context, project.organisation_id, evidence);

  const marks = await loadRound(context, project, round, { lock: true });
  const lastRound = await loadRound(context, project, round - 1);
  const replies = marks.map((mark) => ({ ...mark, id: mark.answer_id }));
  const check = checkAnswers(replies, evidence, context.today);
  const clean = replies.filter((reply) => {
    const lastMark = lastRound.find(({ answer_id }) => answer_id === reply.id);
    return (
      input.answerIds.includes(reply.id) &&
      mayBeAccepted({ id: reply.id, mark: reply, lastMark }, check)
    );
  });
  if (clean.length === 0) {
    throw new Refusal("None of these answers is still clean and unmarked, so none was passed.");
  }

  const passed = await context.tx
    .updateTable("ce_answer_mark")
    .set({ status: "passed", version: sql`version + 1` })
    .where("project_id", "=", project.id)
    .where("round", "=", round)
    .where(
      "answer_id",
      "in",
      clean.map(({ id }) => id),
    )
    .returning(["id as markId", "version"])
    .execute();
  // The customer reads the timeline, so it names no mark, no question and no number.
  const summary = "Closed answers marked in one step";
  await recordActivity(context, project, { type: "marked-together", summary });
  return passed;
});
