import type { ReactNode } from "react";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { URGENCIES } from "./attention.ts";

export function UrgencyBadge({ urgency }: { urgency: number | null }): ReactNode {
  const status = URGENCIES[urgency ?? 0];
  return status && <StatusBadge status={status} />;
}
