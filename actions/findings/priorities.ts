import { sql } from "kysely";
import type { Context } from "#actions/common";

/** Brings the priorities of a project's findings, or of one source's, up to today. */
export async function refreshPriorities(
  { tx, today }: Context,
  projectId: number,
  source?: string | null,
): Promise<void> {
  const priority = sql<number>`
    private.finding_priority(severity, known_exploited, due_on - ${today}::date)`;
  let stale = tx
    .updateTable("finding")
    .set({ priority })
    .where("project_id", "=", projectId)
    .where("priority", "<>", priority);
  if (source) stale = stale.where("source", "=", source);
  await stale.execute();
}
