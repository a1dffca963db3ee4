import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type AnswerFlag, flagTitle } from "#domain/pre-marking";
import { Notice } from "#web/ui/Notice.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { CitedEvidence } from "./CitedEvidence.tsx";

interface Props {
  flag: AnswerFlag;
  /** What the reader can do about it. */
  children?: ReactNode;
}

export function FlagNotice({ flag, children }: Props): ReactNode {
  return (
    <Notice colour={flag.would_fail ? "red" : "orange"} title={flagTitle(flag)} data-flag>
      <Stack gap={6} align="flex-start">
        <UserText>{flag.reason}</UserText>
        {flag.citations.map((citation, index) => (
          <CitedEvidence key={index} citation={citation} />
        ))}
        <UserText>
          <b>To put it right:</b> {flag.remedy}
        </UserText>
        <Text fz={13}>
          <b>Requirement:</b> {flag.requirement}
        </Text>
        {children}
      </Stack>
    </Notice>
  );
}
