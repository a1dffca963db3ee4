import type { ReactNode } from "react";
import { useSession } from "#web/lib/session.ts";
import { Panel } from "#web/ui/Panel.tsx";
import { ExportsPanel } from "./ExportsPanel.tsx";

export default function OwnDataPage(): ReactNode {
  return (
    <>
      <ExportsPanel organisationId={useSession().orgId} />
      <Panel
        title="Erasure"
        description="To close your account and have its data erased, ask your account manager. Take an export first: an erasure cannot be undone."
      />
    </>
  );
}
