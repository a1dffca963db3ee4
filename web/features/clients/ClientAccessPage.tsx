import type { ReactNode } from "react";
import { AccessHistory } from "#web/features/organisations/index.ts";
import { useClient } from "./client.ts";

export default function ClientAccessPage(): ReactNode {
  return <AccessHistory organisationId={useClient().id} />;
}
