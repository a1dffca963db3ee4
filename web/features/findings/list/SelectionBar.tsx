import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { countOf, formatCount } from "#domain/common";
import {
  MOST_CHANGED_AT_ONCE,
  STATUS_LABELS,
  type FindingStatus,
  type FindingWhere,
} from "#domain/findings";
import { BulkChanges } from "../status/BulkChanges.tsx";
import classes from "./list.module.css";
import type { FindingPage } from "./use-finding-page.ts";
import type { Selection } from "./use-selection.ts";

interface Props {
  page: FindingPage;
  selection: Selection;
  /** What the filters match, and the status that they name. */
  matching: FindingWhere;
  status: FindingStatus | undefined;
  onChanged: () => void;
}

const ANY_STATUS = Object.keys(STATUS_LABELS) as FindingStatus[];

function SelectEverything({ page, selection }: Pick<Props, "page" | "selection">): ReactNode {
  if (page.total > MOST_CHANGED_AT_ONCE) {
    return (
      <Text size="xs">
        Filter to {countOf(MOST_CHANGED_AT_ONCE, "finding")} or fewer to select them all.
      </Text>
    );
  }
  const ids = page.rows.map(({ id }) => id);
  return (
    <Button variant="subtle" size="compact-sm" onClick={() => selection.select(ids, true)}>
      Select all {formatCount(page.total)}
    </Button>
  );
}

export function SelectionBar({ page, selection, matching, status, onChanged }: Props): ReactNode {
  const { ids, isEverything, select } = selection;
  const count = isEverything ? page.total : ids.length;
  const ticked = page.rows.filter(({ id }) => ids.includes(id)).map((row) => row.status);
  const matched = status ? [status] : ANY_STATUS;
  return (
    <Group gap="xs" className={classes.bar} data-selecting role="group" aria-label="Selection">
      <Text size="sm" fw={600} role="status">
        {formatCount(count)} selected
      </Text>
      {count < page.total && <SelectEverything page={page} selection={selection} />}
      <Button variant="subtle" size="compact-sm" mr="auto" onClick={() => select([])}>
        Clear
      </Button>
      <BulkChanges
        where={isEverything ? matching : { id: { _in: ids } }}
        selected={count}
        statuses={isEverything ? matched : ticked}
        onChanged={() => {
          select([]);
          onChanged();
        }}
      />
    </Group>
  );
}
