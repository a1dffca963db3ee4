import type { ReactNode } from "react";
import { Panel } from "#web/ui/Panel.tsx";
import { AddButtons } from "./AddButtons.tsx";
import { ClientList } from "./ClientList.tsx";
import { useClient } from "./client.ts";

/** One partner's clients. */
export default function EndClientsPage(): ReactNode {
  const { id } = useClient();
  return (
    <Panel flush title="Clients" aside={<AddButtons partnerId={id} />}>
      <ClientList type="CLIENT" partnerId={id} />
    </Panel>
  );
}
