import type { ReactNode } from "react";
import { Navigate, useSearchParams } from "react-router-dom";
import { SCANNING_OVERVIEW_PATH, SCANNING_PATH, SCANNING_TYPES } from "#domain/projects";
import { useChosenOrganisationId } from "#web/lib/session.ts";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { useClientSearch, useOfferedKinds } from "../kinds.ts";
import { ScanList } from "../scans/ScanList.tsx";

/** The scans of all of an organisation's projects, unless the address names one. */
export default function PreviousScansPage(): ReactNode {
  const organisationId = useChosenOrganisationId();
  const types = useOfferedKinds().map((kind) => SCANNING_TYPES[kind]);
  const back = { to: SCANNING_OVERVIEW_PATH + useClientSearch(), label: "Vulnerability scanning" };
  const [parameters] = useSearchParams();
  if (parameters.has("id")) {
    return <Navigate to={`${SCANNING_PATH}/external/scans?${parameters.toString()}`} replace />;
  }
  const within = {
    organisation_id: { _eq: organisationId },
    project: { project_type_id: { _in: types } },
  };
  return (
    <>
      <PageHeader title="Previous scans" description="Across every kind of scanning." back={back} />
      <Panel flush>
        <ScanList within={within} namesProject />
      </Panel>
    </>
  );
}
