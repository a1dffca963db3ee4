import type { ReactNode } from "react";
import { AUDIT_OPERATIONS, type AuditOperation } from "#domain/audit";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import type { EntryFragment } from "./entry.generated.ts";

export function whoMade({ actor, impersonator }: EntryFragment): string {
  if (!actor) return "Nobody signed in";
  if (!impersonator) return actor.full_name;
  return `${impersonator.full_name}, acting for ${actor.full_name}`;
}

export function OperationBadge({ entry }: { entry: EntryFragment }): ReactNode {
  return <StatusBadge status={AUDIT_OPERATIONS[entry.operation as AuditOperation]} />;
}
