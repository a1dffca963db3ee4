import type { ReactNode } from "react";
import { formatCount } from "#domain/common";
import { flagsOn } from "#domain/pre-marking";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { type Entry, useWorkspace } from "../workspace.ts";

/** How many of these answers are flagged, if any is. */
export function FlagCount({ entries }: { entries: Entry[] }): ReactNode {
  const { flags } = useWorkspace();
  const flagged = entries.map(({ id }) => flagsOn(flags, id)).filter((own) => own.length > 0);
  if (flagged.length === 0) return null;
  const colour = flagged.flat().some(({ would_fail }) => would_fail) ? "red" : "orange";
  return <StatusBadge status={{ label: `${formatCount(flagged.length)} flagged`, colour }} />;
}
