import type { CallerContext } from "#actions/common";
import { cancelScan } from "#actions/findings";
import type { Project } from "#actions/projects";
import type { TargetRow } from "./records.ts";

/**
 * Cancels the running scan, which may be at one of these targets now that they may not be scanned.
 * A scan that is still queued reads its targets when it starts.
 */
export async function stopScansOf(
  context: CallerContext,
  project: Project,
  targets: TargetRow[],
): Promise<void> {
  if (!targets.some(({ consent_id, ownership }) => consent_id && ownership === "proven")) return;
  const running = await context.tx
    .selectFrom("project_scans")
    .select("id as scanId")
    .where("project_id", "=", project.id)
    .where("origin", "=", "scanner")
    .where("state", "=", "running")
    // Held, so that it cannot end by itself before it is cancelled.
    .forNoKeyUpdate()
    .execute();
  for (const scan of running) await cancelScan.run(context, scan);
}
