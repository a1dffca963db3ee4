import { Anchor, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { DisplayStatus } from "#domain/common";
import { isBlank } from "#domain/question-sets";
import { QUESTION_STATUSES, STATUSES, questionStatus } from "#domain/self-assessment";
import { AnswerView, QuestionLabel } from "#web/features/question-sets/index.ts";
import { Rows } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { type Entry, pageOf, useWorkspace } from "../workspace.ts";
import { AuditorNote } from "./AuditorNote.tsx";

/** An open answer that is complete has not been sent yet, so it must not read "Submitted". */
function statusOf(entry: Entry, round: number): DisplayStatus | undefined {
  const status = questionStatus(entry, round);
  if (status === "submitted" && entry.editable) return { label: "Answered", colour: "green" };
  if (status !== "not-started") return QUESTION_STATUSES[status];
  if (!isBlank(entry)) return STATUSES.inProgress;
  return entry.question.optional ? undefined : STATUSES.notStarted;
}

interface Props {
  entries: Entry[];
  /** Whether a change leads back to the check-your-answers page. */
  returnHere?: boolean;
}

export function AnswerList({ entries, returnHere }: Props): ReactNode {
  const { assessment, may, pathTo } = useWorkspace();
  const mayAnswer = may("answer");
  return (
    <Rows>
      {entries.map((entry) => {
        const status = statusOf(entry, assessment.round);
        const verb = isBlank(entry) ? "Answer" : "Change";
        return (
          <Stack key={entry.id} id={entry.question.number} component="li" gap={8}>
            <Group justify="space-between" align="flex-start" gap="6px 16px">
              <Text size="sm" fw={600} flex="1 1 300px">
                <QuestionLabel question={entry.question} />
              </Text>
              <Group gap="md">
                {status && <StatusBadge status={status} />}
                {mayAnswer && entry.editable && (
                  <Anchor
                    component={Link}
                    to={pathTo(pageOf(entry))}
                    state={{ isChecking: returnHere }}
                    size="sm"
                    fw={550}
                    aria-label={`${verb} ${entry.question.number}`}
                  >
                    {verb}
                  </Anchor>
                )}
              </Group>
            </Group>
            <AnswerView reply={entry} />
            <AuditorNote mark={entry.mark} />
          </Stack>
        );
      })}
    </Rows>
  );
}
