import type { ReactNode } from "react";
import { PeoplePanel } from "#web/features/organisations/index.ts";
import { useClient } from "./client.ts";

export default function ClientPeoplePage(): ReactNode {
  const { id, organisation_type: type } = useClient();
  return <PeoplePanel organisationId={id} type={type} />;
}
