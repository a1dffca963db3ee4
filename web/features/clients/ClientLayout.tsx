import { type ReactNode, useEffect } from "react";
import { Navigate, Outlet, useLocation, useParams } from "react-router-dom";
import { UUID_PATTERN } from "#domain/common";
import { organisationDataPath } from "#domain/organisation-data";
import {
  MEMBER_MANAGERS,
  ORGANISATION_STATES,
  PATHS,
  endClientsPath,
  organisationPath,
} from "#domain/organisations";
import { clientSubscriptionsPath } from "#domain/plans";
import { READINESS_READERS } from "#domain/readiness";
import { type Role, groupOf } from "#domain/tenancy";
import { OrganisationMenu } from "#web/features/organisations/index.ts";
import { StartProjectButton } from "#web/features/projects/index.ts";
import { useSession } from "#web/lib/session.ts";
import { renewSocket } from "#web/lib/socket.ts";
import { useLive, useRead } from "#web/lib/use-live.ts";
import { Loaded, Loading } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { TabLinks } from "#web/ui/TabLinks.tsx";
import {
  type ClientFragment,
  ClientExistsDocument,
  OneClientDocument,
} from "./ClientLayout.generated.ts";
import { kindOf, readsSubscriptions } from "./client.ts";

const NOT_FOUND = <Navigate to="/404" replace />;

function tabsOf(
  { id, organisation_type: type }: ClientFragment,
  role: Role,
): { label: string; to: string }[] {
  const path = organisationPath(id);
  const seesPeople = MEMBER_MANAGERS.includes(role);
  return [
    { label: "Overview", to: path },
    READINESS_READERS.includes(role) && { label: "Readiness", to: `${path}/readiness` },
    type === "PARTNER" && { label: "Clients", to: endClientsPath(id) },
    readsSubscriptions(role) && {
      label: "Subscriptions",
      to: clientSubscriptionsPath(groupOf(role), id),
    },
    seesPeople && { label: "People", to: `${path}/people` },
    seesPeople && type === "CLIENT" && { label: "Access history", to: `${path}/access` },
    role === "platform-admin" && { label: "Data", to: organisationDataPath(id) },
  ].filter((tab) => tab !== false);
}

function Frame({ client }: { client: ClientFragment }): ReactNode {
  const { role, group } = useSession();
  const { pathname } = useLocation();
  const tabs = tabsOf(client, role);
  const isActive = client.state === "ORG_STATE_ACTIVE";
  return (
    <>
      <PageHeader
        title={client.name}
        description={kindOf(client)}
        badge={!isActive && <StatusBadge status={ORGANISATION_STATES[client.state]} />}
        back={{
          to: PATHS.organisations,
          label: group === "platform" ? "Organisations" : "Clients",
        }}
        actions={
          <>
            {!client.erased_at && <OrganisationMenu organisation={client} />}
            {isActive && <StartProjectButton organisationId={client.id} />}
          </>
        }
      />
      {client.erased_at && (
        <Notice colour="grey" title="Its erasure has been ordered">
          That cannot be undone.
        </Notice>
      )}
      {!isActive && !client.erased_at && (
        <Notice colour="orange" title="Its users cannot sign in">
          Nothing has been deleted.
          {client.state_set_by_firm && " The firm did this, and only the firm can undo it."}
        </Notice>
      )}
      {tabs.length > 1 && (
        <TabLinks
          label={client.name}
          tabs={tabs}
          current={tabs.find(({ to }) => to === pathname)?.label ?? ""}
        />
      )}
      <Outlet context={client} />
    </>
  );
}

/** The socket may be older than the client, so a fresh request decides whether it is missing. */
function Unseen({ id }: { id: string }): ReactNode {
  const result = useRead(ClientExistsDocument, { id });
  const exists = Boolean(result.data?.organisation_aggregate.aggregate?.count);
  useEffect(() => {
    if (exists) renewSocket();
  }, [exists]);
  return <Loaded result={result}>{() => (exists ? <Loading /> : NOT_FOUND)}</Loaded>;
}

function OneClient({ id }: { id: string }): ReactNode {
  return (
    <Loaded result={useLive(OneClientDocument, { id })}>
      {({ organisation_by_pk: client }) => {
        if (!client) return <Unseen id={id} />;
        return client.organisation_type === "PLATFORM" ? NOT_FOUND : <Frame client={client} />;
      }}
    </Loaded>
  );
}

export default function ClientLayout(): ReactNode {
  const { orgId = "" } = useParams();
  if (!UUID_PATTERN.test(orgId)) return NOT_FOUND;
  return <OneClient key={orgId} id={orgId} />;
}
