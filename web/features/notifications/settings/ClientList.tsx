import { Anchor } from "@mantine/core";
import { Building2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useSession } from "#web/lib/session.ts";
import { together, useRead } from "#web/lib/use-live.ts";
import { containing, useUrlState } from "#web/lib/use-url-state.ts";
import { DataTable } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { NoMatches, Pager, SearchBox, Toolbar } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { CustomisedClientsDocument, NotificationClientsDocument } from "./ClientList.generated.ts";

function switchesLink({ id, name }: { id: string; name: string }): ReactNode {
  return (
    <Anchor component={Link} to={`?for=one-client&client=${id}`} size="sm" fw={600}>
      {name}
    </Anchor>
  );
}

/** A partner's clients, each leading to its own switches. */
export function ClientList(): ReactNode {
  const { orgId } = useSession();
  const url = useUrlState();
  const search = url.get("search");
  const where = { id: { _neq: orgId }, name: { _ilike: containing(search) } };
  const clients = useRead(NotificationClientsDocument, { where, ...url.paging });
  const clientIds = clients.data?.organisation.map(({ id }) => id) ?? [];
  const result = together(clients, useRead(CustomisedClientsDocument, { clientIds }));
  return (
    <Panel flush title="Choose a client" description="Make exceptions for mail about one client.">
      <Toolbar>
        <SearchBox label="Search by name" />
      </Toolbar>
      <Loaded result={result}>
        {({ organisation, organisation_aggregate, customised }) => (
          <>
            <DataTable
              label="Clients"
              rows={organisation}
              empty={
                search ? <NoMatches /> : <EmptyState icon={Building2} title="No clients yet" />
              }
              columns={[
                { label: "Client", cell: switchesLink },
                {
                  label: "Exceptions",
                  cell: ({ id }) =>
                    customised.some((each) => each.organisation_id === id) ? "Yes" : "None",
                },
              ]}
            />
            <Pager total={organisation_aggregate.aggregate?.count} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
