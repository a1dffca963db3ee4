import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDateTime } from "#domain/common";
import type { Answer, AnswerProblem } from "#domain/question-sets";
import type { Saving } from "#web/lib/use-autosave.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { UnsavedDraft } from "#web/ui/UnsavedDraft.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { AnswerInput } from "./AnswerInput.tsx";
import { AnswerView } from "./AnswerView.tsx";
import classes from "./question.module.css";
import type { Entry } from "./use-questionnaire.ts";

interface Subject {
  entry: Entry;
  saving: Saving<Answer>;
}

/** Changes an answer. Its note stays, unless `answer` has one of its own. */
export function editAnswer({ entry, saving }: Subject, answer: Answer): void {
  const { note, ...rest } = { note: entry.answer.note, ...answer };
  const stored = { value: entry.saved, version: entry.version };
  saving.autosave.edit(entry.id, stored, note ? { ...rest, note } : rest);
}

export function UnsavedAnswer({ entry, saving }: Subject): ReactNode {
  return (
    <UnsavedDraft
      id={entry.id}
      draft={saving.drafts[entry.id]}
      autosave={saving.autosave}
      otherAuthor={entry.answered_by_name}
      show={(answer) => <AnswerView reply={{ ...entry, answer, files: [] }} />}
    />
  );
}

interface Props extends Subject {
  isOpen: boolean;
  isFollowUp: boolean;
  problems: AnswerProblem[];
  /** The question's words, in an element with the given id. */
  heading: (id: string) => ReactNode;
  /** Goes between the guidance and the answer. */
  help?: ReactNode;
  /** For a long page, where the line's arrival would move the choices below as one is pressed. */
  hidesAuthor?: boolean;
  /** Goes below the answer, open or not. */
  remarks?: ReactNode;
  /** Goes below the answer, while it is open. */
  children?: ReactNode;
}

export function QuestionCard(props: Props): ReactNode {
  const { entry, saving, isOpen, isFollowUp, problems, heading, help, children } = props;
  const { question, answered_by_name: author, answer_at: answeredAt } = entry;
  const titleId = `question-${question.number}`;
  return (
    <div className={classes.card} data-follow-up={isFollowUp || undefined}>
      {heading(titleId)}
      <UserText c="dimmed">{question.guidance}</UserText>
      {help}
      {isOpen ? (
        <AnswerInput
          question={question}
          answer={entry.answer}
          problems={problems}
          labelledBy={titleId}
          onChange={(answer) => editAnswer(props, answer)}
        />
      ) : (
        <Notice colour="grey" title={entry.editable ? "Answer so far" : "This answer is locked"}>
          <AnswerView reply={entry} />
        </Notice>
      )}
      <UnsavedAnswer entry={entry} saving={saving} />
      {props.remarks}
      {isOpen && children}
      {!props.hidesAuthor && author && answeredAt && (
        <Text size="xs" c="dimmed">
          Last changed by {author}, {formatDateTime(answeredAt)}
        </Text>
      )}
    </div>
  );
}
