import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type AnswerFlag, flagTitle } from "#domain/pre-marking";
import { Notice } from "#web/ui/Notice.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { CitedEvidence } from "./CitedEvidence.tsx";

interface Props {
  flag: AnswerFlag;
  /** The assessment has passed, and a flag must not read as though that were undone. */
  isCertified?: boolean;
}

export function FlagNotice({ flag, isCertified }: Props): ReactNode {
  return (
    <Notice colour={flag.would_fail ? "red" : "orange"} title={flagTitle(flag, isCertified)}>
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
      </Stack>
    </Notice>
  );
}
