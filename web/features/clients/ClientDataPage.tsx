import type { ReactNode } from "react";
import { ErasurePanel, ExportsPanel } from "#web/features/organisation-data/index.ts";
import { useClient } from "./client.ts";

export default function ClientDataPage(): ReactNode {
  const client = useClient();
  return (
    <>
      {!client.erased_at && <ExportsPanel organisationId={client.id} />}
      <ErasurePanel organisation={client} />
    </>
  );
}
