import { array } from "yup";
import { uuidField } from "#domain/common";
import { projectInput } from "#domain/projects";
import type { Check } from "./answer-flags.ts";

/** As many questions as a version can have. */
const MOST_ANSWERS = 500;

export const acceptCleanInput = projectInput.shape({
  answerIds: array(uuidField())
    .required("Name the answers to pass")
    .min(1, "Name the answers to pass")
    .max(MOST_ANSWERS, `At most ${MOST_ANSWERS} answers can be passed at once`),
});

interface Candidate {
  id: string;
  mark: { status: string; auditor_notes: string };
  /** Its mark in the round before. */
  lastMark?: { status: string };
}

/** A clean answer, unless an auditor has begun on it in this round or objected to it in the last. */
export function mayBeAccepted(
  { id, mark, lastMark }: Candidate,
  { cleanIds, flags }: Pick<Check, "cleanIds" | "flags">,
): boolean {
  const isUntouched = mark.status === "submitted" && mark.auditor_notes.trim() === "";
  const wasQuestioned = lastMark !== undefined && lastMark.status !== "passed";
  const isFlagged = flags.some(({ answer_id }) => answer_id === id);
  return cleanIds.has(id) && !isFlagged && isUntouched && !wasQuestioned;
}
