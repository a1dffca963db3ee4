import { Box, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDate } from "#domain/common";
import { isBlank, unfinishedReplies } from "#domain/question-sets";
import { ATTENTION_STATUSES } from "#domain/renewal";
import { CarryOverOffer } from "#web/features/renewal/index.ts";
import { Panel } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { type Entry, pageOf, useWorkspace } from "../workspace.ts";
import { Links } from "./Links.tsx";
import { RetiredAnswers } from "./RetiredAnswers.tsx";
import { byAttention, isConfirming } from "./standing.ts";

/** More than this many questions are listed by number alone. */
const MOST_IN_FULL = 3;

function Questions({ entries }: { entries: Entry[] }): ReactNode {
  const places = entries.map((entry) => {
    const { number, question } = entry.question;
    const label = entries.length > MOST_IN_FULL ? number : `${number} ${question}`;
    return { label, page: pageOf(entry) };
  });
  return <Links places={places} />;
}

/** For as long as there is a question that last year's answers could fill. */
export function RenewalOffer({
  children,
}: {
  children: (isOffered: boolean) => ReactNode;
}): ReactNode {
  const { project, assessment, entries, renewal, autosave, may } = useWorkspace();
  const isTooLate = assessment.round > 0 || unfinishedReplies(entries).length === 0;
  if (renewal?.carried_at || isTooLate || !may("answer")) return children(false);
  return (
    <CarryOverOffer
      project={project}
      isUntouched={entries.every(isBlank)}
      flush={() => autosave.flush()}
    >
      {children}
    </CarryOverOffer>
  );
}

/** The questions of a renewal that deserve more than a glance. */
export function RenewalPanel(): ReactNode {
  const workspace = useWorkspace();
  const { renewal, visible } = workspace;
  if (!renewal?.carried_at || !isConfirming(workspace)) return null;
  const groups = byAttention(workspace, visible);
  const description =
    `${renewal.carried_by_name} started this on ${formatDate(renewal.carried_at)} from the ` +
    `answers behind the certificate of ${formatDate(renewal.last_issued_on)}.`;
  return (
    <Panel title="Since last year" description={description}>
      {groups.length === 0 && renewal.histories.size > 0 && (
        <Text size="sm">
          No question is new or changed, and no recent evidence disagrees with an answer. Check
          versions and quantities, which date quickly.
        </Text>
      )}
      {groups.map(([attention, entries]) => (
        <Group key={attention} gap="6px 16px" align="flex-start">
          <Box w={190}>
            <StatusBadge status={ATTENTION_STATUSES[attention]} />
          </Box>
          <Box flex="1 1 240px">
            <Questions entries={entries} />
          </Box>
        </Group>
      ))}
      <RetiredAnswers renewal={renewal} />
    </Panel>
  );
}
