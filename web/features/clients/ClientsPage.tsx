import type { ReactNode } from "react";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { ClientList } from "./ClientList.tsx";

export default function ClientsPage(): ReactNode {
  return (
    <>
      <PageHeader title="Clients" description="Open one to see its subscriptions and its work." />
      <ClientList />
    </>
  );
}
