import { Box, Group, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { countOf } from "#domain/common";
import { acceptCleanInput } from "#domain/pre-marking";
import { answerText } from "#domain/question-sets";
import { QuestionLabel } from "#web/features/question-sets/index.ts";
import { useAction } from "#web/lib/use-action.ts";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { useWorkspace } from "../workspace.ts";
import { AcceptCleanAnswersDocument } from "./AcceptCleanDialog.generated.ts";
import classes from "./marking.module.css";
import type { Marking } from "./use-marking.ts";
import type { Submitted } from "./use-submitted.ts";

interface Props {
  clean: Submitted[];
  marking: () => Marking;
  /** How many of those listed were marked or flagged in the meantime, and so not passed. */
  onLeftOut: (count: number) => void;
  onClose: () => void;
}

export function acceptLabel(clean: Submitted[]): string {
  return `Accept ${countOf(clean.length, "clean answer")}`;
}

/** Lists the answers, and sends that very list: the server may pass fewer, but never another. */
export function AcceptCleanDialog({ clean, marking, onLeftOut, onClose }: Props): ReactNode {
  const { project } = useWorkspace();
  const accept = useAction(AcceptCleanAnswersDocument);
  const [listed] = useState(clean);
  return (
    <FormDialog
      wide
      title={acceptLabel(listed)}
      description="These closed answers meet the rules, and no evidence on record contradicts them. Each is passed as your mark, which you can change or clear until you send the marks."
      schema={acceptCleanInput}
      initialValues={{ projectId: project.id, answerIds: listed.map(({ row }) => row.answer_id) }}
      done="Clean answers accepted"
      onClose={onClose}
      onSubmit={async (input) => {
        if (!(await marking().autosave.flush())) {
          throw new Error("Some of your marks are not saved yet.");
        }
        const { acceptCleanAnswers: passed } = await accept(input);
        marking().adopt(passed);
        onLeftOut(listed.length - passed.length);
      }}
    >
      <Box className={classes.accepted} role="region" aria-label="Answers to pass" tabIndex={0}>
        <Stack component="ul" gap={0} m={0} p={0}>
          {listed.map((item) => (
            <Group key={item.row.id} component="li" align="flex-start" gap="2px 16px">
              <Text size="sm" flex="2 1 280px">
                <QuestionLabel question={item.question} />
              </Text>
              <Text size="sm" fw={600} flex="1 1 140px">
                {answerText(item)}
              </Text>
            </Group>
          ))}
        </Stack>
      </Box>
    </FormDialog>
  );
}
