import { Anchor, Box, Checkbox, Group, Text } from "@mantine/core";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { countOf, formatDate, joined } from "#domain/common";
import {
  TO_DO_KINDS,
  type ToDoItem,
  fixedDateLabel,
  isAssignable,
  whyDateIsFixed,
  workPath,
} from "#domain/to-do";
import { DeadlineText, ExploitedBadge, SeverityBadge } from "#web/features/findings/index.ts";
import { useSession } from "#web/lib/session.ts";
import { type Column, DataTable } from "#web/ui/DataTable.tsx";
import classes from "./to-do.module.css";
import type { Selection } from "./use-selection.ts";

export interface Planning {
  selection: Selection;
  assign: (items: ToDoItem[]) => void;
  reschedule: (item: ToDoItem) => void;
}

interface CellProps {
  item: ToDoItem;
  /** Missing for someone who only reads. */
  planning: Planning | undefined;
}

function Tick({ item, selection }: { item: ToDoItem; selection: Selection }): ReactNode {
  const { ticked, select } = selection;
  if (!isAssignable(item)) return <Box w={20} flex="none" />;
  const others = ticked.filter(({ id }) => id !== item.id);
  const isTicked = others.length < ticked.length;
  return (
    <Checkbox
      aria-label={`Select ${item.title}`}
      checked={isTicked}
      onChange={() => select(isTicked ? others : [...ticked, item])}
    />
  );
}

function TitleCell({ item, planning }: CellProps): ReactNode {
  const { kind, subject, findings, severity } = item;
  const size = findings !== null && countOf(findings, "finding");
  return (
    <Group gap={12} wrap="nowrap" align="flex-start">
      {planning && <Tick item={item} selection={planning.selection} />}
      <Box miw={0}>
        <Anchor
          component={Link}
          to={workPath(item, useSession())}
          size="sm"
          fw={600}
          className={classes.title}
        >
          {item.title}
        </Anchor>
        <Group gap="2px 8px" mt={2}>
          {severity && <SeverityBadge severity={severity} />}
          {item.known_exploited && <ExploitedBadge />}
          <Text size="xs" c="dimmed" className={classes.wrapped}>
            {joined(" · ", TO_DO_KINDS[kind].singular, size, subject)}
          </Text>
        </Group>
      </Box>
    </Group>
  );
}

function ChangeButton(props: { label: string; item: ToDoItem; onClick: () => void }): ReactNode {
  const { label, item, onClick } = props;
  return (
    <Anchor
      component="button"
      size="xs"
      className={classes.change}
      aria-label={`${label}: ${item.title}`}
      onClick={onClick}
    >
      {label}
    </Anchor>
  );
}

function OwnerCell({ item, planning }: CellProps): ReactNode {
  const { owner_name: name } = item;
  return (
    <div>
      <Text size="sm" c={name ? undefined : "dimmed"} className={classes.wrapped}>
        {name ?? "Unassigned"}
      </Text>
      {planning && isAssignable(item) && (
        <ChangeButton
          label={name ? "Reassign" : "Assign"}
          item={item}
          onClick={() => planning.assign([item])}
        />
      )}
    </div>
  );
}

function DueCell({ item, planning }: CellProps): ReactNode {
  const { due_on: dueOn } = item;
  const whyFixed = whyDateIsFixed(item);
  return (
    <div>
      {dueOn ? (
        <DeadlineText dueOn={dueOn} />
      ) : (
        <Text size="sm" c="dimmed">
          No date
        </Text>
      )}
      <Group gap="0 8px" mih={24}>
        {dueOn && (
          <Text size="xs" c="dimmed">
            {formatDate(dueOn)}
          </Text>
        )}
        {whyFixed && (
          <Text size="xs" c="dimmed">
            <Lock size={11} aria-hidden /> {fixedDateLabel(item)}
          </Text>
        )}
        {planning && !whyFixed && (
          <ChangeButton
            label={dueOn ? "Change date" : "Set date"}
            item={item}
            onClick={() => planning.reschedule(item)}
          />
        )}
      </Group>
    </div>
  );
}

export function ItemTable(props: {
  rows: ToDoItem[];
  planning: Planning | undefined;
  empty: ReactNode;
}): ReactNode {
  const { rows, planning, empty } = props;
  const columns: Column<ToDoItem>[] = [
    { label: "Item", cell: (item) => <TitleCell item={item} planning={planning} /> },
    { label: "Owner", cell: (item) => <OwnerCell item={item} planning={planning} /> },
    { label: "Due", cell: (item) => <DueCell item={item} planning={planning} /> },
  ];
  return (
    <div className={classes.list} data-ticks={planning && true}>
      <DataTable label="To do" rows={rows} columns={columns} empty={empty} />
    </div>
  );
}
