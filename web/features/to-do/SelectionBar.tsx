import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { countOf } from "#domain/common";
import { isAssignable } from "#domain/to-do";
import type { Planning } from "./ItemTable.tsx";
import classes from "./to-do.module.css";

export function SelectionBar({ selection, assign }: Planning): ReactNode {
  const { rows, ticked, isBehind, select, catchUp } = selection;
  if (ticked.length === 0) return null;
  const assignable = rows.filter(isAssignable);
  return (
    <Group gap="xs" className={classes.bar} role="group" aria-label="Selection">
      <Text size="sm" fw={600} role="status">
        {ticked.length} selected
      </Text>
      {ticked.length < assignable.length && (
        <Button variant="subtle" size="compact-sm" onClick={() => select(assignable)}>
          Select all {assignable.length} on this page
        </Button>
      )}
      <Button variant="subtle" size="compact-sm" mr="auto" onClick={() => select([])}>
        Clear
      </Button>
      {isBehind && (
        <Button variant="default" size="xs" onClick={catchUp}>
          Show the latest changes
        </Button>
      )}
      <Button size="xs" onClick={() => assign(ticked)}>
        Assign {countOf(ticked.length, "item")}
      </Button>
    </Group>
  );
}
