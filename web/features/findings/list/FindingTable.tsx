import { Anchor, Box, Checkbox, Group, Text } from "@mantine/core";
import type { MouseEvent, ReactNode } from "react";
import { Link } from "react-router-dom";
import { formatDate, joined, listOf } from "#domain/common";
import { type FindingStatus, placeOnHost, sourceLabel } from "#domain/findings";
import type { Sorting } from "#web/lib/use-sorting.ts";
import { type Column, DataTable } from "#web/ui/DataTable.tsx";
import { SeverityBadge } from "../SeverityBadge.tsx";
import { DeadlineText, ExploitedBadge, FindingStatusBadge, PriorityText } from "../badges.tsx";
import classes from "./list.module.css";
import type { FindingRowFragment as Row } from "./use-finding-page.generated.ts";
import type { Selection } from "./use-selection.ts";

interface Props {
  label: string;
  rows: Row[];
  /** The status that every row has, if they share one. */
  status: FindingStatus | undefined;
  pathToFinding: (id: string) => string;
  /** Takes over a plain click on a title. Its link still opens in a new tab. */
  onOpen?: (id: string) => void;
  sorting?: Sorting;
  selection?: Selection;
  empty: ReactNode;
}

function RowCheckbox({ row, selection }: { row: Row; selection: Selection }): ReactNode {
  const { ids, select } = selection;
  const isTicked = ids.includes(row.id);
  return (
    <Checkbox
      aria-label={`Select ${row.title} on ${joined(" ", row.host, placeOnHost(row))}`}
      checked={isTicked}
      onChange={() => select(isTicked ? ids.filter((id) => id !== row.id) : [...ids, row.id])}
    />
  );
}

function TitleCell({ row, pathToFinding, onOpen, selection }: Props & { row: Row }): ReactNode {
  const open = (event: MouseEvent): void => {
    if (!onOpen || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onOpen(row.id);
  };
  return (
    <Group gap={12} wrap="nowrap" align="flex-start">
      {selection && <RowCheckbox row={row} selection={selection} />}
      <Box miw={0}>
        <Anchor
          component={Link}
          to={pathToFinding(row.id)}
          onClick={open}
          size="sm"
          fw={600}
          className={classes.clamped}
        >
          {row.title}
        </Anchor>
        <Group gap="0 8px">
          {row.known_exploited && <ExploitedBadge />}
          <Text size="xs" c="dimmed">
            {joined(" · ", listOf(row.cves, 1), sourceLabel(row.source))}
          </Text>
        </Group>
      </Box>
    </Group>
  );
}

function hostCell(row: Row): ReactNode {
  return (
    <div className={classes.host}>
      <Text size="sm" className={classes.clamped}>
        {row.host}
      </Text>
      <Text size="xs" c="dimmed" className={classes.clamped}>
        {placeOnHost(row)}
      </Text>
    </div>
  );
}

function statusCell(row: Row): ReactNode {
  return (
    <div>
      <FindingStatusBadge finding={row} />
      {row.status === "Mitigated" && row.accepted_until && (
        <Text size="xs" c="dimmed">
          until {formatDate(row.accepted_until)}
        </Text>
      )}
    </div>
  );
}

function deadlineCell({ status, due_on }: Row): ReactNode {
  return status !== "Remediated" && due_on && <DeadlineText dueOn={due_on} />;
}

export function FindingTable(props: Props): ReactNode {
  const { label, rows, status, sorting, empty } = props;
  const areFixed = status === "Remediated";
  const columns: (Column<Row> | false)[] = [
    { label: "Finding", sort: "title", cell: (row) => <TitleCell {...props} row={row} /> },
    { label: "Host", sort: "host", cell: hostCell },
    {
      label: "Severity",
      sort: "severity",
      cell: ({ severity }) => <SeverityBadge severity={severity} />,
    },
    (!areFixed || sorting?.key === "priority") && {
      label: "Priority",
      sort: "priority",
      cell: (row) =>
        (areFixed || row.status !== "Remediated") && <PriorityText priority={row.priority} />,
    },
    !areFixed && { label: "Deadline", sort: "due", cell: deadlineCell },
    status !== "Open" && { label: "Status", sort: "status", cell: statusCell },
    areFixed && {
      label: "Fixed on",
      sort: "fixed",
      cell: ({ fixed_at }) => fixed_at && formatDate(fixed_at),
    },
  ];
  return (
    <div className={classes.list}>
      <DataTable label={label} rows={rows} columns={columns} sorting={sorting} empty={empty} />
    </div>
  );
}
