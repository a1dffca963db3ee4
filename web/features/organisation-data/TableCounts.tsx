import { List } from "@mantine/core";
import type { ReactNode } from "react";
import { inWords } from "#domain/audit";
import { formatCount } from "#domain/common";
import type { TableCount } from "#domain/organisation-data";

export function TableCounts({ counts }: { counts: TableCount[] }): ReactNode {
  return (
    <List size="sm" mt="xs">
      {counts.map(({ table, rows }) => (
        <List.Item key={table}>
          {inWords(table.replace("private.", ""))}: {formatCount(rows)}
        </List.Item>
      ))}
    </List>
  );
}
