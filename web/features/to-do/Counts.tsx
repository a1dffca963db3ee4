import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { formatCount } from "#domain/common";
import {
  MINE,
  TO_DO_KINDS,
  TO_DO_KIND_NAMES,
  type ToDoFilter,
  UNASSIGNED,
  toDoPath,
} from "#domain/to-do";
import { type CountTile, CountTiles } from "#web/features/scanning/index.ts";
import { useChosenOrganisationId, useSession } from "#web/lib/session.ts";
import { useFilter } from "./use-filter.ts";
import { type Totals, countAll, countOwn } from "./use-totals.ts";

function useListPath(): (filter: ToDoFilter) => string {
  const { group } = useSession();
  const organisationId = useChosenOrganisationId();
  return (filter) => toDoPath(group, organisationId, filter);
}

export function Tiles({ totals }: { totals: Totals }): ReactNode {
  const { userId } = useSession();
  const { owner, due } = useFilter();
  const pathTo = useListPath();
  const link = (filter: ToDoFilter, isCurrent: boolean): Pick<CountTile, "to" | "isCurrent"> => ({
    to: pathTo(isCurrent ? {} : filter),
    isCurrent,
  });
  const tiles: CountTile[] = [
    {
      label: "Overdue",
      detail: "Past their date",
      count: countAll(totals, "overdue"),
      colour: "red",
      ...link({ due: "overdue" }, due === "overdue"),
    },
    {
      label: "Mine",
      detail: "Given to you",
      count: countOwn(totals, userId),
      colour: "blue",
      ...link({ owner: MINE }, owner === MINE),
    },
    {
      label: "Unassigned",
      detail: "With no owner",
      count: countAll(totals, "unassigned"),
      colour: "orange",
      ...link({ owner: UNASSIGNED }, owner === UNASSIGNED),
    },
  ];
  return <CountTiles tiles={tiles} />;
}

export function KindCounts({ totals }: { totals: Totals }): ReactNode {
  const { kind: chosen, ...others } = useFilter();
  // The counts are of the whole list, so they would mislead beside another filter.
  const showsCounts = !Object.values(others).some(Boolean);
  const pathTo = useListPath();
  const kinds = TO_DO_KIND_NAMES.map((kind) => ({
    kind,
    label: TO_DO_KINDS[kind].label,
    count: totals.kinds.find((each) => each.kind === kind)?.total ?? 0,
  })).filter(({ kind, count }) => count > 0 || kind === chosen);
  const everything = { kind: undefined, label: "All kinds", count: countAll(totals, "total") };
  return (
    <Group component="nav" aria-label="Kinds" gap={6} px="lg" pt="lg">
      {[everything, ...kinds].map(({ kind, label, count }) => (
        <Button
          key={label}
          component={Link}
          to={pathTo({ kind, ...others })}
          preventScrollReset
          size="xs"
          radius="xl"
          variant={kind === chosen ? "filled" : "default"}
          aria-current={kind === chosen || undefined}
        >
          {showsCounts ? `${label} (${formatCount(count)})` : label}
        </Button>
      ))}
    </Group>
  );
}
