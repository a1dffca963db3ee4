import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { PastReplies, PastReply } from "#domain/renewal";
import { AnswerView, Disclosure } from "#web/features/question-sets/index.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { UserText } from "#web/ui/UserText.tsx";

/** As it was asked and answered then, under the number that it had. */
export function PastAnswers({ replies }: { replies: PastReplies }): ReactNode {
  return (
    <Stack gap="md">
      {replies.map((reply) => (
        <Stack key={reply.question.topic_key} gap={4}>
          <Text size="sm" fw={600}>
            {reply.question.number} {reply.question.question}
          </Text>
          <AnswerView reply={reply} />
        </Stack>
      ))}
    </Stack>
  );
}

export function LastYearsAnswer(props: { last: PastReply; startsOpen?: boolean }): ReactNode {
  return (
    <Disclosure label="Last year's question and answer" startsOpen={props.startsOpen}>
      <PastAnswers replies={[props.last]} />
    </Disclosure>
  );
}

export function LastYearsMark({ last }: { last: PastReply | undefined }): ReactNode {
  if (last?.nonCompliance === undefined) return null;
  return (
    <Notice colour="orange" title="Marked non-compliant last year">
      <UserText>{last.nonCompliance}</UserText>
    </Notice>
  );
}
