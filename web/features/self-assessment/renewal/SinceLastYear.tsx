import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import type { Reply } from "#domain/question-sets";
import { ATTENTION_STATUSES, COMPARISONS, compareWithLastYear } from "#domain/renewal";
import { LastYearsAnswer, LastYearsMark } from "#web/features/renewal/index.ts";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { WhatChanged } from "../marking/WhatChanged.tsx";
import { useWorkspace } from "../workspace.ts";

/** On an auditor's card: how a submitted answer stands against the one that last passed. */
export function SinceLastYear({ answerId, reply }: { answerId: string; reply: Reply }): ReactNode {
  const history = useWorkspace().renewal?.histories.get(answerId);
  if (!history) return null;
  const { last, changes } = history;
  const comparison = compareWithLastYear(history, reply);
  const isQuestionChanged = changes.length > 0;
  return (
    <>
      <Group gap="xs">
        <StatusBadge status={COMPARISONS[comparison]} />
        {isQuestionChanged && <StatusBadge status={ATTENTION_STATUSES.changed} />}
      </Group>
      {last && comparison === "changed" && (
        <WhatChanged title="The difference from last year" before={last} after={reply} />
      )}
      <LastYearsMark last={last} />
      {last && (isQuestionChanged || last.files.length > 0) && <LastYearsAnswer last={last} />}
    </>
  );
}
