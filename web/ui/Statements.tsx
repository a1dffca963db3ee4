import { List } from "@mantine/core";
import type { ReactNode } from "react";

/** What someone is about to sign or agree to. */
export function Statements({ statements }: { statements: string[] }): ReactNode {
  return (
    <List type="ordered" spacing="xs" size="sm" pr="md">
      {statements.map((statement) => (
        <List.Item key={statement}>{statement}</List.Item>
      ))}
    </List>
  );
}
