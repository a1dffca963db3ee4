import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { joined } from "#domain/common";
import {
  ACTIVE_TARGETS_PAGE,
  TARGETS_PAGE,
  describeTarget,
  findingHostsOf,
} from "#domain/scan-targets";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { type Column, DataTable } from "#web/ui/DataTable.tsx";
import { NoMatches, Pager, SearchBox, Toolbar } from "#web/ui/ListControls.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import type { ListedTarget } from "../use-targets.ts";

const NAME: Column<ListedTarget> = {
  label: "Target",
  cell: (target) => (
    <div>
      <UserText fw={600}>{target.value}</UserText>
      <Text size="xs" c="dimmed">
        {describeTarget(target)}
      </Text>
    </div>
  ),
};

function ViewLink(props: { page: string; isCurrent: boolean; children: ReactNode }): ReactNode {
  return (
    <Button
      component={Link}
      to={useScanningProject().pathTo(props.page)}
      variant={props.isCurrent ? "light" : "default"}
      aria-current={props.isCurrent && "page"}
    >
      {props.children}
    </Button>
  );
}

interface Props {
  view: "all" | "active";
  all: ListedTarget[];
  /** Those that follow the target's name. */
  columns: (Column<ListedTarget> | false)[];
  empty: ReactNode;
}

export function TargetTable({ view, all, columns, empty }: Props): ReactNode {
  const { get, paging } = useUrlState();
  const active = all.filter(({ is_active }) => is_active);
  const inView = view === "all" ? all : active;
  if (inView.length === 0) return empty;
  const search = get("search").trim().toLowerCase();
  const found = inView.filter((target) =>
    joined(" ", target.value, ...findingHostsOf(target))
      .toLowerCase()
      .includes(search),
  );
  return (
    <>
      <Toolbar>
        <Group component="nav" aria-label="Views" gap="xs" mr="auto">
          <ViewLink page={TARGETS_PAGE} isCurrent={view === "all"}>
            All ({all.length})
          </ViewLink>
          <ViewLink page={ACTIVE_TARGETS_PAGE} isCurrent={view === "active"}>
            Active ({active.length})
          </ViewLink>
        </Group>
        <SearchBox label="Search targets" />
      </Toolbar>
      <DataTable
        label="Targets"
        rows={found.slice(paging.offset, paging.offset + paging.limit)}
        columns={[NAME, ...columns]}
        empty={search && <NoMatches />}
      />
      <Pager total={found.length} />
    </>
  );
}
