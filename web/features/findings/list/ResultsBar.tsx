import { Button, Checkbox, Group, Text } from "@mantine/core";
import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { countOf } from "#domain/common";
import classes from "./list.module.css";
import type { FindingPage } from "./use-finding-page.ts";
import type { Selection } from "./use-selection.ts";

interface Props {
  shown: FindingPage;
  /** It differs from `shown` only while rows are held still for a selection. */
  latest: FindingPage;
  selection: Selection | undefined;
  children: ReactNode;
}

function newsOf(shown: FindingPage, latest: FindingPage): string | undefined {
  const added = latest.total - shown.total;
  if (added > 0) return `Show ${countOf(added, "new finding")}`;
  const isSame = added === 0 && JSON.stringify(latest.rows) === JSON.stringify(shown.rows);
  return isSame ? undefined : "Show the latest changes";
}

function PageCheckbox({
  shown,
  selection,
}: {
  shown: FindingPage;
  selection: Selection;
}): ReactNode {
  const { ids, select } = selection;
  const isWholePage = ids.length === shown.rows.length;
  return (
    <Checkbox
      aria-label="Select every finding on this page"
      checked={isWholePage}
      indeterminate={ids.length > 0 && !isWholePage}
      onChange={() => select(isWholePage ? [] : shown.rows.map(({ id }) => id))}
    />
  );
}

export function ResultsBar({ shown, latest, selection, children }: Props): ReactNode {
  const news = newsOf(shown, latest);
  return (
    <Group gap={12} className={classes.bar}>
      {selection && <PageCheckbox shown={shown} selection={selection} />}
      <Text size="sm" fw={600} role="status">
        {countOf(shown.total, "finding")}
      </Text>
      {news && (
        <Button
          variant="light"
          size="xs"
          leftSection={<RefreshCw size={14} aria-hidden />}
          onClick={() => selection?.select([])}
        >
          {news}
        </Button>
      )}
      <Group ml="auto">{children}</Group>
    </Group>
  );
}
