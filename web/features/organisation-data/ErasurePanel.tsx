import type { ReactNode } from "react";
import { useLive } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { OrganisationErasureDocument } from "./ErasurePanel.generated.ts";
import { type Erasable, ErasurePlan } from "./ErasurePlan.tsx";
import { ErasureRecord } from "./ErasureRecord.tsx";

export function ErasurePanel({ organisation }: { organisation: Erasable }): ReactNode {
  return (
    <Loaded result={useLive(OrganisationErasureDocument, { organisationId: organisation.id })}>
      {({ organisation_erasure: [erasure] }) =>
        erasure ? <ErasureRecord erasure={erasure} /> : <ErasurePlan organisation={organisation} />
      }
    </Loaded>
  );
}
