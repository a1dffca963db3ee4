import { Button, Group, Stack, Text, Textarea, Title } from "@mantine/core";
import { getHotkeyHandler } from "@mantine/hooks";
import { dequal } from "dequal";
import { type ReactNode, memo } from "react";
import { NOTE_LENGTH, tooLong } from "#domain/common";
import { type Mark, QUESTION_STATUSES, lacksNote } from "#domain/self-assessment";
import { AnswerView, QuestionLabel } from "#web/features/question-sets/index.ts";
import type { Draft } from "#web/lib/autosave.ts";
import { Guidance } from "#web/ui/Desk.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { UnsavedDraft } from "#web/ui/UnsavedDraft.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { AuditorNote } from "../answering/AuditorNote.tsx";
import { SinceLastYear } from "../renewal/SinceLastYear.tsx";
import { CardFlags } from "./CardFlags.tsx";
import { WhatChanged } from "./WhatChanged.tsx";
import classes from "./marking.module.css";
import { MARK_KEYS } from "./shortcuts.ts";
import { type Marking, cardId, noteId } from "./use-marking.ts";
import type { Submitted } from "./use-submitted.ts";

interface Props {
  item: Submitted;
  mark: Mark;
  draft: Draft<Mark> | undefined;
  isCurrent: boolean;
  canMark: boolean;
  showKeys: boolean;
  autosave: Marking["autosave"];
  /** For event handlers. It never changes, so that a key redraws two cards and not a hundred. */
  marking: () => Marking;
}

function describe({ status, auditor_notes: notes }: Mark): ReactNode {
  return <UserText>{`${QUESTION_STATUSES[status].label}\n${notes}`}</UserText>;
}

function noteProblem(mark: Mark, isCurrent: boolean): string | undefined {
  if (mark.auditor_notes.length > NOTE_LENGTH.max) return tooLong(NOTE_LENGTH.max);
  return !isCurrent && lacksNote(mark) ? "Tell the customer why" : undefined;
}

function Decision({ item, mark, isCurrent, showKeys, marking }: Props): ReactNode {
  const hasNote = isCurrent || mark.auditor_notes !== "" || lacksNote(mark);
  return (
    <>
      <Group role="group" aria-label={`Mark for ${item.question.number}`} gap={6}>
        {MARK_KEYS.map(({ key, status, label }) => (
          <button
            key={key}
            type="button"
            className={classes.choice}
            data-colour={QUESTION_STATUSES[status].colour}
            aria-pressed={mark.status === status}
            disabled={item.row.automatic_fail && status !== "fail"}
            onClick={() => marking().mark(item, status)}
          >
            {label}
            {showKeys && <kbd aria-hidden>{key}</kbd>}
          </button>
        ))}
        {mark.status !== "submitted" && !item.row.automatic_fail && (
          <Button variant="subtle" size="compact-sm" onClick={() => marking().clear(item)}>
            Clear
          </Button>
        )}
      </Group>
      {item.row.automatic_fail && (
        <Text size="sm" c="dimmed">
          An automatic failure cannot be given another mark.
        </Text>
      )}
      {hasNote && (
        <Textarea
          id={noteId(item)}
          aria-label={`Note to the customer on ${item.question.number}`}
          placeholder="Note to the customer"
          autosize
          value={mark.auditor_notes}
          error={noteProblem(mark, isCurrent)}
          onFocus={() => marking().select(item)}
          onChange={(event) => marking().note(item, event.currentTarget.value)}
          onKeyDown={getHotkeyHandler([
            ["mod+Enter", () => marking().step(1, item)],
            ["Escape", () => marking().step(0, item)],
          ])}
        />
      )}
    </>
  );
}

function Card(props: Props): ReactNode {
  const { item, mark, draft, isCurrent, canMark, marking } = props;
  return (
    <article
      id={cardId(item)}
      tabIndex={-1}
      aria-current={isCurrent || undefined}
      aria-labelledby={`${cardId(item)}-title`}
      className={classes.card}
      onFocus={(event) => event.target === event.currentTarget && marking().select(item)}
    >
      <Stack gap="sm">
        <Group justify="space-between" align="flex-start" gap="6px 16px">
          <Title id={`${cardId(item)}-title`} order={3} fz="sm" flex="1 1 240px">
            <QuestionLabel question={item.question} />
          </Title>
          {mark.status !== "submitted" && <StatusBadge status={QUESTION_STATUSES[mark.status]} />}
        </Group>
        <AnswerView reply={item} />
        <SinceLastYear answerId={item.row.answer_id} reply={item} />
        {item.before && <AuditorNote mark={item.before.mark} />}
        {item.before && <WhatChanged before={item.before.reply} after={item} />}
        <CardFlags
          item={item}
          mark={mark}
          showKeys={props.showKeys}
          onTake={canMark ? () => marking().takeSuggestion(item) : undefined}
        />
        {canMark && <Decision {...props} />}
        {!canMark && mark.auditor_notes && (
          <UserText c="dimmed">Note: {mark.auditor_notes}</UserText>
        )}
        {draft && (
          <UnsavedDraft id={item.row.id} draft={draft} autosave={props.autosave} show={describe} />
        )}
      </Stack>
      <Guidance title="Marking guidance">{item.markingGuidance}</Guidance>
    </article>
  );
}

export const MarkCard = memo(Card, dequal);
