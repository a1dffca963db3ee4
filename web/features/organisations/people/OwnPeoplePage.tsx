import type { ReactNode } from "react";
import { typeOfOrganisation } from "#domain/organisations";
import { useSession } from "#web/lib/session.ts";
import { PeoplePanel } from "./PeoplePanel.tsx";

export default function OwnPeoplePage(): ReactNode {
  const { orgId, group } = useSession();
  return <PeoplePanel organisationId={orgId} type={typeOfOrganisation(group)} />;
}
