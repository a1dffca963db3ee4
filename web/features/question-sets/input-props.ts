import type { Answer } from "#domain/question-sets";

export interface InputProps<Type> {
  type: Type;
  answer: Answer;
  onChange: (answer: Answer) => void;
  /** The element that holds the question's words. */
  labelledBy: string;
  /** The id and the error of one part of the answer, as `answerProblems` names its parts. */
  field: (name: string) => { id: string; error: string | undefined };
}
