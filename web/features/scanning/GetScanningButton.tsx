import type { ReactNode } from "react";
import { SCANNING_TYPES, type ScanningKind } from "#domain/projects";
import { PROJECT_CREATORS } from "#domain/tenancy";
import { StartProjectButton } from "#web/features/projects/index.ts";
import { AskButton } from "#web/features/requests/index.ts";
import { useChosenOrganisationId, useSession } from "#web/lib/session.ts";
import { serviceName } from "./kinds.ts";

/** Starts a kind of scanning for those who may, and asks for it on behalf of the others. */
export function GetScanningButton({ kind }: { kind: ScanningKind }): ReactNode {
  const { role } = useSession();
  const organisationId = useChosenOrganisationId();
  const name = serviceName(kind);
  if (!PROJECT_CREATORS.includes(role)) return <AskButton subject={`${name}: please set it up`} />;
  return (
    <StartProjectButton
      organisationId={organisationId}
      projectTypeId={SCANNING_TYPES[kind]}
      name={name}
      label="Start project"
    />
  );
}
