import { Anchor, Box } from "@mantine/core";
import { Building2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useSession } from "#web/lib/session.ts";
import { together, useLive } from "#web/lib/use-live.ts";
import { containing, useUrlState } from "#web/lib/use-url-state.ts";
import { DataTable } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { NoMatches, Pager, SearchBox } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import {
  ClientCountDocument,
  type ClientRowFragment,
  ClientsDocument,
} from "./ClientList.generated.ts";

function clientLink({ id, name }: ClientRowFragment): ReactNode {
  return (
    <Anchor component={Link} to={`/client/manager/${id}`} size="sm" fw={600}>
      {name}
    </Anchor>
  );
}

export function ClientList(): ReactNode {
  const { group, orgId } = useSession();
  const url = useUrlState();
  const where = { id: { _neq: orgId }, name: { _ilike: containing(url.get("search")) } };
  const result = together(
    useLive(ClientsDocument, { where, ...url.paging }),
    useLive(ClientCountDocument, { where }),
  );
  const none = <EmptyState icon={Building2} title="No clients yet" />;
  return (
    <Panel flush>
      <Box px="lg" py="md">
        <SearchBox label="Search by name" />
      </Box>
      <Loaded result={result}>
        {({ organisation, organisation_aggregate }) => (
          <>
            <DataTable
              label="Clients"
              rows={organisation}
              empty={url.get("search") ? <NoMatches /> : none}
              columns={[
                { label: "Name", cell: clientLink },
                group === "platform" && {
                  label: "Type",
                  cell: ({ partner_relation: relation }) =>
                    relation?.partner ? `Client of ${relation.partner.name}` : "Partner",
                },
                { label: "Industry", cell: (client) => client.industry },
                { label: "Employees", align: "end", cell: (client) => client.no_of_employee },
              ]}
            />
            <Pager total={organisation_aggregate.aggregate?.count} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
