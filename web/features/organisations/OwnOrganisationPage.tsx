import type { ReactNode } from "react";
import { useSession } from "#web/lib/session.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { DetailsPanel } from "./DetailsPanel.tsx";
import { OwnOrganisationDocument } from "./organisation.generated.ts";

export default function OwnOrganisationPage(): ReactNode {
  return (
    <Loaded result={useLive(OwnOrganisationDocument, { id: useSession().orgId })}>
      {({ organisation_by_pk: own }) => own && <DetailsPanel organisation={own} />}
    </Loaded>
  );
}
