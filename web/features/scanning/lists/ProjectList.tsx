import { Anchor, Text } from "@mantine/core";
import { Radar } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { formatCount } from "#domain/common";
import { withFilter } from "#domain/findings";
import { projectPath, scanningKindOf } from "#domain/projects";
import { useSession } from "#web/lib/session.ts";
import { together, useLive } from "#web/lib/use-live.ts";
import { useSorting } from "#web/lib/use-sorting.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { DataTable } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import {
  FilterSelect,
  NoMatches,
  Pager,
  SearchBox,
  Toolbar,
  optionsOf,
} from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Titled } from "#web/ui/Titled.tsx";
import { AnyKnownExploitedDocument } from "../dashboard/DashboardPage.generated.ts";
import { trustedSummary } from "../dashboard/standing.ts";
import { KINDS, useOfferedKinds } from "../kinds.ts";
import { LastScan } from "./LastScan.tsx";
import {
  ScanningProjectCountDocument,
  ScanningProjectsDocument,
  type ScanningProjectsSubscription,
} from "./ProjectList.generated.ts";
import {
  COUNTED,
  COUNTS,
  type Counted,
  FILTERS,
  NEEDS,
  ORDERS,
  WORST_FIRST,
  useProjectFilter,
} from "./filters.ts";

type Row = ScanningProjectsSubscription["project"][number];

const NONE = (
  <EmptyState icon={Radar} title="No scanning projects yet">
    Each one that is open to you is listed here, worst first. They are started from a client's page.
  </EmptyState>
);

/** Blank until a project has results, since zero would pass for a clean one. */
function Count({ project, of }: { project: Row; of: Counted }): ReactNode {
  const { group } = useSession();
  const count = trustedSummary(project)?.[of];
  if (count === undefined) return null;
  if (count === 0)
    return (
      <Text span size="sm" c="dimmed">
        0
      </Text>
    );
  const to = withFilter(projectPath(group, project, "/findings"), COUNTS[of].filter);
  return (
    <Anchor component={Link} to={to} size="sm" fw={650} px={8} mr={-8}>
      {formatCount(count)}
    </Anchor>
  );
}

function ProjectTitle({ project }: { project: Row }): ReactNode {
  const { group } = useSession();
  const kind = scanningKindOf(project.project_type_id);
  return (
    <Titled
      title={project.organisation.name}
      to={projectPath(group, project)}
      details={[
        project.name,
        kind && !project.name.startsWith(KINDS[kind].label) && KINDS[kind].label,
      ]}
    />
  );
}

function ProjectTable(): ReactNode {
  const url = useUrlState();
  const where = useProjectFilter();
  const sorting = useSorting(ORDERS, "-known_exploited");
  const order = [...sorting.orderBy, ...WORST_FIRST];
  const projects = together(
    useLive(ScanningProjectsDocument, { where, order, ...url.paging }),
    useLive(ScanningProjectCountDocument, { where }),
  );
  return (
    <Loaded result={together(projects, useLive(AnyKnownExploitedDocument, {}))}>
      {({ project: rows, project_aggregate: all, known_exploited_list: listed }) => (
        <>
          <DataTable
            label="Scanning projects"
            rows={rows}
            sorting={sorting}
            empty={FILTERS.some(url.get) ? <NoMatches filters={FILTERS} /> : NONE}
            columns={[
              { label: "Client", sort: "client", cell: (row) => <ProjectTitle project={row} /> },
              ...COUNTED.map((of) => ({
                label: COUNTS[of].label,
                sort: of,
                align: "end" as const,
                cell: (row: Row) =>
                  of === "known_exploited" && listed.length === 0 ? (
                    <Text span size="sm" c="dimmed">
                      Not checked
                    </Text>
                  ) : (
                    <Count project={row} of={of} />
                  ),
              })),
              { label: "Last scan", cell: (row) => <LastScan standing={row} /> },
            ]}
          />
          <Pager total={all.aggregate?.count} />
        </>
      )}
    </Loaded>
  );
}

/** Every scanning project within the user's reach, for a flush panel. */
export function ProjectList(): ReactNode {
  const kinds = useOfferedKinds().map((value) => ({ value, label: KINDS[value].label }));
  return (
    <>
      <Toolbar>
        <SearchBox label="Search clients and projects" />
        <FilterSelect name="kind" label="Kind" all="All kinds" options={kinds} />
        <FilterSelect name="needs" label="Show" all="All projects" options={optionsOf(NEEDS)} />
      </Toolbar>
      <ProjectTable />
    </>
  );
}
