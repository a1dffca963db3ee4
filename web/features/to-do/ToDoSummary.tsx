import { Anchor, Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { countOf, formatCount } from "#domain/common";
import { MINE, type ToDoFilter, UNASSIGNED, toDoPath } from "#domain/to-do";
import { useSession } from "#web/lib/session.ts";
import { Panel } from "#web/ui/Panel.tsx";
import { type Totals, countAll, countOwn, useTotals } from "./use-totals.ts";

function CountLinks({ totals }: { totals: Totals }): ReactNode {
  const { group, orgId, userId } = useSession();
  const counts: [count: number, words: string, ToDoFilter][] = [
    [countAll(totals, "overdue"), "overdue", { due: "overdue" }],
    [countOwn(totals, userId), "yours", { owner: MINE }],
    [countAll(totals, "unassigned"), "unassigned", { owner: UNASSIGNED }],
  ];
  return (
    <Group gap="4px 24px">
      {counts.map(([count, words, filter]) => (
        <Anchor
          key={words}
          component={Link}
          to={toDoPath(group, orgId, filter)}
          fw={600}
          c={filter.due && count > 0 ? "red.9" : undefined}
        >
          {formatCount(count)} {words}
        </Anchor>
      ))}
    </Group>
  );
}

/** The counts of the user's own organisation, for Home. It is absent while the list is empty. */
export function ToDoSummary(): ReactNode {
  const { group, orgId } = useSession();
  const result = useTotals(orgId);
  const total = result.data ? countAll(result.data, "total") : 0;
  if (!result.error && total === 0) return null;
  const open = (
    <Button component={Link} to={toDoPath(group, orgId)} variant="default" size="xs">
      Open the list
    </Button>
  );
  // The list itself says why, and offers to try again.
  const description = result.error ? "The counts did not load." : countOf(total, "open item");
  return (
    <Panel title="To do" description={description} aside={open}>
      {result.data && !result.error && <CountLinks totals={result.data} />}
    </Panel>
  );
}
