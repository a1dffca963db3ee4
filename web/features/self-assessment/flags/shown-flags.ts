import { dayOf } from "#domain/common";
import { type AnswerFlag, flagsWhileAnswering } from "#domain/pre-marking";
import type { Stage } from "#domain/self-assessment";
import type { Entry } from "../workspace.ts";

/** Locked answers cannot run ahead of the server, so they show just what it has stored. */
export function shownFlags(stored: AnswerFlag[], entries: Entry[], stage: Stage): AnswerFlag[] {
  return stage === "in-progress" ? flagsWhileAnswering(stored, entries, dayOf(new Date())) : stored;
}
