import { Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDateTime } from "#domain/common";
import {
  type Answer,
  type AnswerProblem,
  isAutomaticFail,
  takesFiles,
} from "#domain/question-sets";
import { AnswerInput, AnswerView, QuestionLabel } from "#web/features/question-sets/index.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { UnsavedDraft } from "#web/ui/UnsavedDraft.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { type Entry, useWorkspace } from "../workspace.ts";
import { AuditorNote } from "./AuditorNote.tsx";
import { Evidence } from "./Evidence.tsx";
import classes from "./question.module.css";

export function UnsavedAnswer({ entry }: { entry: Entry }): ReactNode {
  const { autosave, drafts } = useWorkspace();
  return (
    <UnsavedDraft
      id={entry.id}
      draft={drafts[entry.id]}
      autosave={autosave}
      otherAuthor={entry.answered_by_name}
      show={(answer) => <AnswerView reply={{ ...entry, answer, files: [] }} />}
    />
  );
}

interface Props {
  entry: Entry;
  isFollowUp: boolean;
  problems: AnswerProblem[];
}

export function QuestionCard({ entry, isFollowUp, problems }: Props): ReactNode {
  const { autosave, may } = useWorkspace();
  const { question, answered_by_name: author, answer_at: answeredAt } = entry;
  const isOpen = entry.editable && may("answer");
  const titleId = `question-${question.number}`;
  const edit = (answer: Answer): void =>
    autosave.edit(entry.id, { value: entry.saved, version: entry.version }, answer);

  return (
    <div className={classes.card} data-follow-up={isFollowUp || undefined}>
      <Title id={titleId} order={isFollowUp ? 2 : 1} fz={isFollowUp ? 17 : 22} lh={1.3}>
        <QuestionLabel question={question} />
      </Title>
      <UserText c="dimmed">{question.guidance}</UserText>
      <details className={classes.example}>
        <summary>Example answer</summary>
        <UserText>{question.example_answer}</UserText>
      </details>
      <AuditorNote mark={entry.mark} />
      {isOpen ? (
        <AnswerInput
          question={question}
          answer={entry.answer}
          problems={problems}
          labelledBy={titleId}
          onChange={edit}
        />
      ) : (
        <Notice colour="grey" title={entry.editable ? "Answer so far" : "This answer is locked"}>
          <AnswerView reply={entry} />
        </Notice>
      )}
      <UnsavedAnswer entry={entry} />
      {isOpen && isAutomaticFail(entry) && (
        <Notice role="status" colour="red" title="This answer fails the assessment">
          The scheme allows no exception here. Put this right before you send your answers.
        </Notice>
      )}
      {isOpen && takesFiles(question) && (
        <Evidence entry={entry} error={problems.find(({ field }) => field === "files")?.message} />
      )}
      {author && answeredAt && (
        <Text size="xs" c="dimmed">
          Last changed by {author}, {formatDateTime(answeredAt)}
        </Text>
      )}
    </div>
  );
}
