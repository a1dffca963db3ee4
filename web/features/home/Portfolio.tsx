import { Anchor, Box, Group, Text } from "@mantine/core";
import { Building2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { dayOf, formatDate } from "#domain/common";
import { overallStatus } from "#domain/home";
import { organisationPath } from "#domain/organisations";
import { hasExpired } from "#domain/projects";
import { asReadiness, readinessPath } from "#domain/readiness";
import { ReadinessBadge } from "#web/features/readiness/index.ts";
import type { portfolio_client_order_by as Order } from "#web/generated/inputs.ts";
import { useSession } from "#web/lib/session.ts";
import { together, useLive } from "#web/lib/use-live.ts";
import { type Direction, useSorting } from "#web/lib/use-sorting.ts";
import { containing, useUrlState } from "#web/lib/use-url-state.ts";
import { DataTable } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { FilterSelect, NoMatches, Pager, SearchBox, optionsOf } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { Titled } from "#web/ui/Titled.tsx";
import {
  PortfolioCountDocument,
  PortfolioDocument,
  type PortfolioSubscription,
} from "./Portfolio.generated.ts";
import { ScoreLink } from "./ScoreLink.tsx";
import { UrgencyBadge } from "./UrgencyBadge.tsx";
import { URGENCIES, partyLabel } from "./attention.ts";

type Client = PortfolioSubscription["portfolio_client"][number];

const URGENCY_OPTIONS = optionsOf(URGENCIES);

const ORDERS: Record<string, (direction: Direction) => Order> = {
  name: (direction) => ({ name: direction }),
  urgency: (direction) => ({ urgency: direction }),
  readiness: (direction) => ({ readiness_rank: direction }),
};

/** They end in the id, so that paging never repeats a client. */
function tieBreaks(sort: string): Order[] {
  const byName: Order[] = [{ name: "asc" }, { id: "asc" }];
  return sort === "urgency" ? [{ due_on: "asc" }, ...byName] : byName;
}

function nameOf({ id, name }: Client): ReactNode {
  return (
    <Box miw={{ md: 96 }}>
      <Titled title={name} to={organisationPath(String(id))} />
    </Box>
  );
}

function nextStepOf({ urgency, summary, waits_on, due_on }: Client): ReactNode {
  const details = [partyLabel(waits_on, "partner"), due_on && `by ${formatDate(due_on)}`];
  return (
    <Box ta={{ base: "right", sm: "left" }} maw={{ base: "70%", sm: "none" }}>
      <UrgencyBadge urgency={urgency} />
      {summary && (
        <Box mt={4}>
          <Titled title={summary} details={details} />
        </Box>
      )}
    </Box>
  );
}

function readinessOf({ id, readiness }: Client): ReactNode {
  return (
    <Anchor component={Link} to={readinessPath("partner", String(id))} display="inline-flex">
      <ReadinessBadge status={asReadiness(readiness)} />
    </Anchor>
  );
}

function workOf({ projects }: Client): ReactNode {
  const status = overallStatus(projects);
  return status && <StatusBadge status={status} />;
}

function certificatesOf({ certificates }: Client): ReactNode {
  const lines = certificates.map(
    ({ id, level, expires_on: expiry }) =>
      expiry && (
        <Text key={id} size="sm">
          {level?.endsWith("Plus") && "Plus: "}
          {hasExpired(expiry, dayOf(new Date())) ? "Expired" : "Expires"} {formatDate(expiry)}
        </Text>
      ),
  );
  return <div>{lines.length > 0 ? lines : "No certificate"}</div>;
}

function standingOf(client: Client): ReactNode {
  return (
    <Box ta={{ base: "right", sm: "left" }}>
      {workOf(client)}
      {certificatesOf(client)}
    </Box>
  );
}

function scoreOf({ security_results: [result] }: Client): ReactNode {
  return result ? <ScoreLink result={result} /> : "None";
}

/** Every active client of a partner, the most urgent first unless another order is chosen. */
export function Portfolio(): ReactNode {
  const url = useUrlState();
  const urgency = url.oneOf("urgency", Object.keys(URGENCIES));
  const where = {
    // Says again what the permission says, in a form that Hasura's planner can use.
    partner_organisation_id: { _eq: useSession().orgId },
    name: { _ilike: containing(url.get("search")) },
    ...(urgency && { urgency: { _eq: Number(urgency) } }),
  };
  const sorting = useSorting(ORDERS, "urgency");
  const order = [...sorting.orderBy, ...tieBreaks(sorting.key)];
  const result = together(
    useLive(PortfolioDocument, { where, order, ...url.paging }),
    useLive(PortfolioCountDocument, { where }),
  );
  const empty =
    urgency || url.get("search") ? (
      <NoMatches filters={["search", "urgency"]} />
    ) : (
      <EmptyState level={3} icon={Building2} title="No clients yet">
        Add or import them on the Clients page.
      </EmptyState>
    );
  const controls = (
    <Group gap="xs" w={{ base: "100%", sm: "auto" }}>
      <SearchBox label="Search the portfolio" />
      <FilterSelect name="urgency" label="Urgency" all="Any urgency" options={URGENCY_OPTIONS} />
    </Group>
  );
  return (
    <Panel
      title="Portfolio"
      description="Every active client, and whether it would pass today."
      aside={controls}
      flush
    >
      <Loaded result={result}>
        {({ portfolio_client: clients, portfolio_client_aggregate: { aggregate } }) => (
          <>
            <DataTable
              label="Portfolio"
              rows={clients.map((client) => ({ ...client, id: String(client.id) }))}
              empty={empty}
              sorting={sorting}
              columns={[
                { label: "Client", sort: "name", cell: nameOf },
                { label: "Urgency", sort: "urgency", cell: nextStepOf },
                { label: "Readiness", sort: "readiness", cell: readinessOf },
                { label: "Projects and certificates", cell: standingOf },
                { label: "Security score", cell: scoreOf },
              ]}
            />
            <Pager total={aggregate?.count} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
