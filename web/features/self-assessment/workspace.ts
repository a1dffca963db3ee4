import { useOutletContext } from "react-router-dom";
import { listOf } from "#domain/common";
import type { AnswerFlag } from "#domain/pre-marking";
import type { TrackedReply } from "#domain/self-assessment";
import type { Entry as PlainEntry, Questionnaire } from "#web/features/question-sets/index.ts";
import type { Renewal } from "#web/features/renewal/index.ts";
import type { Summary } from "./summary.ts";
import type { AnswersSubscription, AssessmentRecordsSubscription } from "./workspace.generated.ts";

type AnswerRow = AnswersSubscription["ce_project_answer"][number];
export type Records = NonNullable<AssessmentRecordsSubscription["records"]>;

/** An answer with what was last submitted for it, and how that was marked. */
export interface Entry extends PlainEntry, Omit<AnswerRow & TrackedReply, keyof PlainEntry> {
  mark?: AnswerRow["released"][number];
}

/** Everything that the pages of one assessment share. */
export interface Workspace extends Summary, Questionnaire<Entry> {
  certificate: Records["certificates"][number] | undefined;
  flags: AnswerFlag[];
  renewal: Renewal | undefined;
  closingReason: string | undefined;
  paperwork: NonNullable<Records["self_assessment"]>;
}

export function useWorkspace(): Workspace {
  return useOutletContext();
}

export function withMarks(entry: AnswerRow & PlainEntry): Entry {
  const [submitted] = entry.previous_answers;
  return {
    ...entry,
    mark: entry.released[0],
    submitted: submitted && { answer: submitted.answer, files: submitted.evidence },
  };
}

/** The page of a question, below the assessment's own address. */
export function pageOf({ question }: Entry): string {
  return `/${question.category_slug}/${question.number}`;
}

export function numbersOf(entries: Entry[]): string {
  return listOf(entries.map(({ question }) => question.number));
}

/** The questions that the auditor sent back, for as long as they are open. */
export function returnedEntries({ visible, assessment }: Workspace): Entry[] {
  return visible.filter(({ editable, mark }) => editable && mark?.round === assessment.round);
}
