import { Button, Group, Kbd, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { suggestionOf } from "#domain/pre-marking";
import { type Mark, QUESTION_STATUSES } from "#domain/self-assessment";
import { FlagNotice } from "../flags/FlagNotice.tsx";
import type { Submitted } from "./use-submitted.ts";

interface Props {
  item: Submitted;
  mark: Mark;
  showKeys: boolean;
  /** Without it the suggestion is only for reading. */
  onTake: (() => void) | undefined;
}

/** What the rules hold against an answer, and the one mark that they suggest for it. */
export function CardFlags({ item, mark, showKeys, onTake }: Props): ReactNode {
  const suggestion = suggestionOf(item.flags, mark.auditor_notes);
  if (!suggestion) return null;
  const isTaken =
    suggestion.status === mark.status && suggestion.auditor_notes === mark.auditor_notes;
  return (
    <Stack gap="xs" role="group" aria-label={`Flags on ${item.question.number}`}>
      {item.flags.map((flag) => (
        <FlagNotice key={flag.rule_id} flag={flag} />
      ))}
      <Group gap="6px 12px" mih={30}>
        <Text size="sm">
          Suggested mark: <b>{QUESTION_STATUSES[suggestion.status].label}</b>
        </Text>
        {onTake && !isTaken && (
          <Button
            size="xs"
            variant="default"
            onClick={onTake}
            rightSection={
              showKeys && (
                <Kbd size="xs" aria-hidden>
                  s
                </Kbd>
              )
            }
          >
            Use suggestion
          </Button>
        )}
      </Group>
    </Stack>
  );
}
