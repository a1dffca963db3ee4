import { Group, Switch } from "@mantine/core";
import type { ReactNode } from "react";
import { type DisplayStatus, formatDate } from "#domain/common";
import type { Reply } from "#domain/question-sets";
import { COMPARISONS, type Comparison, compareWithLastYear } from "#domain/renewal";
import type { Renewal } from "#web/features/renewal/index.ts";
import { Panel } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { useWorkspace } from "../workspace.ts";
import { RetiredAnswers } from "./RetiredAnswers.tsx";

interface Sent extends Reply {
  row: { answer_id: string };
}

interface Props {
  all: Sent[];
  showsDifferent: boolean;
  onShowDifferent: (only: boolean) => void;
}

const ORDER: Comparison[] = ["changed", "new", "unchanged"];

function comparisonOf(renewal: Renewal | undefined, item: Sent): Comparison | undefined {
  const history = renewal?.histories.get(item.row.answer_id);
  return history && compareWithLastYear(history, item);
}

export function differsFromLastYear(renewal: Renewal | undefined, item: Sent): boolean {
  return (comparisonOf(renewal, item) ?? "unchanged") !== "unchanged";
}

/** How the whole submission stands against the one that last passed, above an auditor's cards. */
export function RenewalDigest({ all, showsDifferent, onShowDifferent }: Props): ReactNode {
  const { renewal } = useWorkspace();
  if (!renewal?.histories.size) return null;
  const comparisons = all.map((item) => comparisonOf(renewal, item));
  const statusOf = (comparison: Comparison): DisplayStatus => {
    const { label, colour } = COMPARISONS[comparison];
    const { length } = comparisons.filter((each) => each === comparison);
    return { label: `${length} ${label.toLowerCase()}`, colour };
  };
  const origin = renewal.carried_at
    ? "The customer started from those answers, and confirmed each section."
    : "The customer answered afresh.";
  const filter = all.some((item) => differsFromLastYear(renewal, item)) && (
    <Switch
      label="Only changed and new answers"
      checked={showsDifferent}
      onChange={(event) => onShowDifferent(event.currentTarget.checked)}
    />
  );
  return (
    <Panel
      title="Since last year"
      description={`Compared with the certificate of ${formatDate(renewal.last_issued_on)}. ${origin}`}
      aside={filter}
    >
      <Group gap="xs">
        {ORDER.map((comparison) => (
          <StatusBadge key={comparison} status={statusOf(comparison)} />
        ))}
      </Group>
      <RetiredAnswers renewal={renewal} />
    </Panel>
  );
}
