import { useOutletContext } from "react-router-dom";
import type { Answer } from "#domain/question-sets";
import type { TrackedReply } from "#domain/self-assessment";
import { type Autosave, type Drafts, shownValue } from "#web/lib/autosave.ts";
import type { Summary } from "./summary.ts";
import type {
  AnswersSubscription,
  AssessmentRecordsSubscription,
  QuestionnaireQuery,
} from "./workspace.generated.ts";

type AnswerRow = AnswersSubscription["ce_project_answer"][number];
export type Records = NonNullable<AssessmentRecordsSubscription["records"]>;
export type Category = QuestionnaireQuery["question_category"][number];

/** A question with its answer as this user sees it, their unsaved typing included. */
export interface Entry extends TrackedReply, AnswerRow {
  question: QuestionnaireQuery["question"][number];
  files: AnswerRow["evidence"][number]["file"][];
  mark?: AnswerRow["released"][number];
  /** The server's copy. */
  saved: Answer;
}

/** Everything that the pages of one assessment share. */
export interface Workspace extends Summary {
  /** Every question, hidden ones too. */
  entries: Entry[];
  visible: Entry[];
  /** The categories that have a visible question. */
  sections: (Category & { entries: Entry[] })[];
  certificate: Records["certificates"][number] | undefined;
  closingReason: string | undefined;
  paperwork: NonNullable<Records["self_assessment"]>;
  autosave: Autosave<Answer>;
  drafts: Drafts<Answer>;
}

export function useWorkspace(): Workspace {
  return useOutletContext();
}

export function toEntries(
  rows: AnswerRow[],
  questions: QuestionnaireQuery["question"],
  drafts: Drafts<Answer>,
): Entry[] {
  const questionsById = new Map(questions.map((question) => [question.id, question]));
  return rows.flatMap((row) => {
    const question = questionsById.get(row.question_id);
    if (!question) return [];
    const [submitted] = row.previous_answers;
    // A locked answer shows what was submitted, whatever was being typed at the time.
    const draft = row.editable ? drafts[row.id] : undefined;
    return {
      ...row,
      question,
      saved: row.answer,
      answer: shownValue({ value: row.answer, version: row.version }, draft),
      files: row.evidence.map(({ file }) => file),
      mark: row.released[0],
      submitted: submitted && { answer: submitted.answer, files: submitted.evidence },
    };
  });
}

/** The page of a question, below the assessment's own address. */
export function pageOf({ question }: Entry): string {
  return `/${question.category_slug}/${question.number}`;
}

/** The questions that the auditor sent back, for as long as they are open. */
export function returnedEntries({ visible, assessment }: Workspace): Entry[] {
  return visible.filter(({ editable, mark }) => editable && mark?.round === assessment.round);
}
