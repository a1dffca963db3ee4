import type { ReactNode } from "react";
import { ReadinessView } from "#web/features/readiness/index.ts";
import { useClient } from "./client.ts";

export default function ClientReadinessPage(): ReactNode {
  return <ReadinessView organisationId={useClient().id} />;
}
