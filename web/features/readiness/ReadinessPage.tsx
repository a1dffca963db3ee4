import type { ReactNode } from "react";
import { Navigate } from "react-router-dom";
import { useChosenOrganisationId } from "#web/lib/session.ts";
import { useRead } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { ReadinessOwnerDocument } from "./ReadinessView.generated.ts";
import { ReadinessView } from "./ReadinessView.tsx";

export default function ReadinessPage(): ReactNode {
  const organisationId = useChosenOrganisationId();
  return (
    <Loaded result={useRead(ReadinessOwnerDocument, { organisationId })}>
      {({ organisation_by_pk: organisation }) => {
        if (!organisation) return <Navigate to="/404" replace />;
        return (
          <>
            <PageHeader
              title="Readiness"
              description={`Would ${organisation.name} pass Cyber Essentials today?`}
            />
            <ReadinessView key={organisationId} organisationId={organisationId} />
          </>
        );
      }}
    </Loaded>
  );
}
