import { Receipt } from "lucide-react";
import type { ReactNode } from "react";
import { Navigate, useParams } from "react-router-dom";
import { type DisplayStatus, UUID_PATTERN, countOf, dayOf, formatDate } from "#domain/common";
import { PROJECT_TYPES } from "#domain/projects";
import { COMBINED_PLAN, isActive } from "#domain/subscriptions";
import { PROJECT_READERS } from "#domain/tenancy";
import { StartProjectButton } from "#web/features/projects/index.ts";
import { useSession } from "#web/lib/session.ts";
import { useLive } from "#web/lib/use-live.ts";
import { DataTable } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { ClientDocument, type ClientSubscription } from "./ClientPage.generated.ts";
import { ClientProjects } from "./ClientProjects.tsx";

type Client = NonNullable<ClientSubscription["organisation_by_pk"]>;

const PRODUCTS: Record<string, { name: string }> = {
  ...PROJECT_TYPES,
  [COMBINED_PLAN]: { name: "Cyber Essentials and Cyber Essentials Plus" },
};

const ACTIVE: DisplayStatus = { label: "Active", colour: "green" };
const INACTIVE: DisplayStatus = { label: "Not active", colour: "grey" };

function describe({ partner_relation, industry, no_of_employee: employees }: Client): string {
  const partner = partner_relation?.partner;
  const kind = partner ? `Client of ${partner.name}` : "Partner";
  return [kind, industry, employees && countOf(employees, "employee")].filter(Boolean).join(" · ");
}

function Subscriptions({ rows }: { rows: Client["subscriptions"] }): ReactNode {
  const today = dayOf(new Date());
  return (
    <Panel title="Subscriptions" flush>
      <DataTable
        label="Subscriptions"
        rows={rows}
        empty={<EmptyState level={3} icon={Receipt} title="No subscriptions yet" />}
        columns={[
          {
            label: "Product",
            cell: ({ m_product_handle: handle }) => PRODUCTS[handle]?.name ?? handle,
          },
          {
            label: "Status",
            cell: (row) => <StatusBadge status={isActive(row, today) ? ACTIVE : INACTIVE} />,
          },
          { label: "From", cell: (row) => formatDate(row.sub_start_date) },
          { label: "To", cell: ({ sub_end_date: end }) => (end ? formatDate(end) : "No end date") },
        ]}
      />
    </Panel>
  );
}

function ClientDetails({ id }: { id: string }): ReactNode {
  const { role } = useSession();
  return (
    <Loaded result={useLive(ClientDocument, { id })}>
      {({ organisation_by_pk: client }) =>
        client ? (
          <>
            <PageHeader
              title={client.name}
              description={describe(client)}
              back={{ to: "/client/manager", label: "Clients" }}
              actions={<StartProjectButton organisationId={id} />}
            />
            {PROJECT_READERS.includes(role) && <ClientProjects id={id} />}
            <Subscriptions rows={client.subscriptions} />
          </>
        ) : (
          <Navigate to="/404" replace />
        )
      }
    </Loaded>
  );
}

export default function ClientPage(): ReactNode {
  const { orgId = "" } = useParams();
  if (!UUID_PATTERN.test(orgId)) return <Navigate to="/404" replace />;
  return <ClientDetails key={orgId} id={orgId} />;
}
