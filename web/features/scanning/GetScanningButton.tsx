import type { ReactNode } from "react";
import { PROJECT_TYPES, SCANNING_TYPES, type ScanningKind } from "#domain/projects";
import { PROJECT_CREATORS } from "#domain/tenancy";
import { StartProjectButton } from "#web/features/projects/index.ts";
import { AskButton } from "#web/features/requests/index.ts";
import { useChosenOrganisationId, useSession } from "#web/lib/session.ts";

/** Starts a kind of scanning for those who may, and asks for it on behalf of the others. */
export function GetScanningButton({ kind }: { kind: ScanningKind }): ReactNode {
  const { role } = useSession();
  const organisationId = useChosenOrganisationId();
  const type = SCANNING_TYPES[kind];
  const { name } = PROJECT_TYPES[type];
  if (!PROJECT_CREATORS.includes(role)) return <AskButton subject={`${name}: please set it up`} />;
  return (
    <StartProjectButton
      organisationId={organisationId}
      projectTypeId={type}
      name={name}
      label="Start project"
    />
  );
}
