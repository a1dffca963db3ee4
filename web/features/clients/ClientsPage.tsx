import type { ReactNode } from "react";
import { useLocation } from "react-router-dom";
import { PATHS } from "#domain/organisations";
import { useSession } from "#web/lib/session.ts";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { TabLinks } from "#web/ui/TabLinks.tsx";
import { AddButtons } from "./AddButtons.tsx";
import { ClientList } from "./ClientList.tsx";

const ALL = { label: "All", to: PATHS.organisations, type: undefined };
const TABS = [
  ALL,
  { label: "Partners", to: PATHS.partners, type: "PARTNER" },
  { label: "End clients", to: PATHS.clients, type: "CLIENT" },
] as const;

export default function ClientsPage(): ReactNode {
  const isFirm = useSession().group === "platform";
  const { pathname } = useLocation();
  const tab = TABS.find(({ to }) => to === pathname) ?? ALL;
  return (
    <>
      <PageHeader
        title={isFirm ? "Organisations" : "Clients"}
        description="Open one to see its work, its subscriptions and its details."
        actions={<AddButtons />}
      />
      {isFirm && <TabLinks label="Kinds of organisation" tabs={[...TABS]} current={tab.label} />}
      <Panel flush>
        <ClientList type={isFirm ? tab.type : "CLIENT"} />
      </Panel>
    </>
  );
}
