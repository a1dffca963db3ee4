import type { ReactNode } from "react";
import { useSession } from "#web/lib/session.ts";
import { AccessHistory } from "./AccessHistory.tsx";

export default function OwnAccessPage(): ReactNode {
  return <AccessHistory organisationId={useSession().orgId} />;
}
