import type { ReactNode } from "react";
import { PROJECT_READERS } from "#domain/tenancy";
import { OrganisationCertificates } from "#web/features/certificates/index.ts";
import { DetailsPanel } from "#web/features/organisations/index.ts";
import { useSession } from "#web/lib/session.ts";
import { ClientProjects } from "./ClientProjects.tsx";
import { Subscriptions } from "./Subscriptions.tsx";
import { useClient } from "./client.ts";

export default function ClientPage(): ReactNode {
  const client = useClient();
  return (
    <>
      {PROJECT_READERS.includes(useSession().role) && <ClientProjects id={client.id} />}
      <OrganisationCertificates organisationId={client.id} />
      <Subscriptions rows={client.subscriptions} />
      <DetailsPanel organisation={client} />
    </>
  );
}
