import type { Answer, AnswerType, Condition } from "./types.ts";

/** What the rules need of a question, named as the database and the API name it. */
export interface Question {
  number: string;
  category_slug: string;
  answer_type: AnswerType;
  shown_when: Condition | null;
  optional: boolean;
  evidence: "Yes" | "No" | "Optional";
  automatic_fail_on: string[];
}

export interface EvidenceFile {
  id: string;
  name: string;
}

export type EvidenceFiles = EvidenceFile[];

/** A question with what has been said in reply to it. */
export interface Reply {
  question: Question;
  answer: Answer;
  files: EvidenceFiles;
}
