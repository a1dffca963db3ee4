import { Button, Group, Kbd, Switch, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { countOf, listOf } from "#domain/common";
import { useSession } from "#web/lib/session.ts";
import { useKeysAreOn } from "#web/ui/Desk.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { useWorkspace } from "../workspace.ts";
import { acceptLabel } from "./AcceptCleanDialog.tsx";
import type { Submitted } from "./use-submitted.ts";

interface Props {
  flagged: Submitted[];
  clean: Submitted[];
  /** How many of the answers last listed for accepting the server would not pass. */
  leftOut: number;
  showsFlagged: boolean;
  onShowFlagged: (only: boolean) => void;
  onAccept: (() => void) | undefined;
}

function findingOf(flagged: Submitted[]): string {
  if (flagged.length === 0) return "The rules flag no answer.";
  const numbers = listOf(flagged.map(({ question }) => question.number));
  return `The rules flag ${countOf(flagged.length, "answer")}: ${numbers}.`;
}

/** What the rules made of the whole round, above its cards. */
export function PreMarking(props: Props): ReactNode {
  const { flagged, clean, leftOut, showsFlagged, onShowFlagged, onAccept } = props;
  const [keysAreOn] = useKeysAreOn();
  const { state } = useWorkspace();
  const { role, userId } = useSession();
  // Other auditors are not given the flags, and must not be told that there are none.
  const isGivenFlags = role !== "auditor" || state.auditorId === userId;
  if (state.stage !== "marking" || !isGivenFlags) return null;
  return (
    <Panel>
      <Group gap="12px 24px">
        <Text size="sm" flex="1 1 260px">
          {findingOf(flagged)}
        </Text>
        {flagged.length > 0 && (
          <Switch
            label="Only flagged answers"
            checked={showsFlagged}
            onChange={(event) => onShowFlagged(event.currentTarget.checked)}
          />
        )}
        {onAccept && (
          <Button
            variant="default"
            onClick={onAccept}
            rightSection={
              keysAreOn && (
                <Kbd size="xs" aria-hidden>
                  a
                </Kbd>
              )
            }
          >
            {acceptLabel(clean)}
          </Button>
        )}
      </Group>
      {leftOut > 0 && (
        <Notice role="status" colour="orange" title={`${countOf(leftOut, "answer")} left out`}>
          A flag was raised, or a mark made, after the list was shown.
        </Notice>
      )}
    </Panel>
  );
}
