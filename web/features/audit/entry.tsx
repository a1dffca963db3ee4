import type { ReactNode } from "react";
import { AUDIT_OPERATIONS, type AuditOperation, inWords } from "#domain/audit";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import type { EntryFragment } from "./entry.generated.ts";

export function whoMade({ actor, impersonator, cause }: EntryFragment): string {
  if (!actor) return cause ? `No user (${inWords(cause)})` : "No user";
  if (!impersonator) return actor.full_name;
  return `${impersonator.full_name}, acting for ${actor.full_name}`;
}

export function OperationBadge({ entry }: { entry: EntryFragment }): ReactNode {
  return <StatusBadge status={AUDIT_OPERATIONS[entry.operation as AuditOperation]} />;
}
