import type { Question, Reply } from "#domain/question-sets";

/** A question with what identifies it across versions of the set. */
export interface TopicQuestion extends Question {
  topic_key: string;
  question: string;
}

export interface TopicReply extends Reply {
  question: TopicQuestion;
}

/** An answer as it was submitted in the round that passed. */
export interface PastReply extends TopicReply {
  /** The auditor's note, if it was marked non-compliant. */
  nonCompliance?: string;
}

export type PastReplies = PastReply[];

export interface LastYear {
  /** The whole set, with the questions that did not apply. */
  questions: TopicQuestion[];
  replies: PastReplies;
}

export type QuestionChange = "wording" | "type" | "options" | "columns" | "rules";

/** How much of last year's answer went into this year's, or why none did. */
export type Carried =
  "whole" | "part" | "unfit" | "already-answered" | "set-to-renewal" | "nothing";

/** What a renewal knows about one of this year's questions. */
export interface History {
  /** Last year's set had no question on this topic. */
  isNew: boolean;
  changes: QuestionChange[];
  /** Missing if the question is new, or did not apply last year. */
  last?: PastReply;
  carried: Carried;
}
