import { Title } from "@mantine/core";
import type { ReactNode } from "react";
import type { AnswerProblem } from "#domain/question-sets";
import {
  Disclosure,
  Evidence,
  QuestionCard,
  QuestionLabel,
} from "#web/features/question-sets/index.ts";
import { UserText } from "#web/ui/UserText.tsx";
import { AnswerFlags } from "../flags/AnswerFlags.tsx";
import { LastYear } from "../renewal/LastYear.tsx";
import { type Entry, useWorkspace } from "../workspace.ts";
import { AuditorNote } from "./AuditorNote.tsx";

interface Props {
  entry: Entry;
  isFollowUp: boolean;
  problems: AnswerProblem[];
}

export function TopicQuestion(props: Props): ReactNode {
  const { entry, isFollowUp, problems } = props;
  const workspace = useWorkspace();
  const heading = (id: string): ReactNode => (
    <Title id={id} order={isFollowUp ? 2 : 1} fz={isFollowUp ? 17 : 22} lh={1.3}>
      <QuestionLabel question={entry.question} />
    </Title>
  );
  const help = (
    <>
      <Disclosure label="Example answer">
        <UserText>{entry.question.example_answer}</UserText>
      </Disclosure>
      <LastYear entry={entry} />
      <AuditorNote mark={entry.mark} />
    </>
  );
  const isOpen = entry.editable && workspace.may("answer");
  return (
    <QuestionCard
      {...props}
      saving={workspace}
      isOpen={isOpen}
      heading={heading}
      help={help}
      remarks={<AnswerFlags entry={entry} announce />}
    >
      <Evidence entry={entry} problems={problems} />
    </QuestionCard>
  );
}
