import { type Context, type Row, enqueue } from "#actions/common";
import { type Scan, addScan, requireKind } from "#actions/findings";
import { type Project, ownedBy } from "#actions/projects";
import { runPortalScan } from "./run-portal-scan.ts";

export type Schedule = Row<"scan_schedule">;

export function scheduleOf({ tx }: Context, project: Project): Promise<Schedule | undefined> {
  const query = tx.selectFrom("scan_schedule").selectAll();
  return query.where("project_id", "=", project.id).executeTakeFirst();
}

export async function changeSchedule(
  { tx }: Context,
  project: Project,
  change:
    Pick<Schedule, "recurring_scan_day" | "next_scan_on"> | Pick<Schedule, "on_demand_used_on">,
): Promise<void> {
  await tx
    .insertInto("scan_schedule")
    .values({ ...ownedBy(project), ...change })
    .onConflict((conflict) => conflict.column("project_id").doUpdateSet(change))
    .execute();
}

/** The portal's own, leaving out imports. Only the latest can be under way. */
export function latestScanOf({ tx }: Context, project: Project): Promise<Scan | undefined> {
  return tx
    .selectFrom("project_scans")
    .selectAll()
    .where("project_id", "=", project.id)
    .where("origin", "=", "scanner")
    .orderBy("number", "desc")
    .limit(1)
    .executeTakeFirst();
}

export async function queueScan(
  context: Context,
  project: Project,
  details: { name: string; onDemand?: boolean; recurringScanDay?: number },
): Promise<string> {
  const source = requireKind(project) === "web" ? "gatehouse-web" : "gatehouse-infrastructure";
  const { id: scanId } = await addScan(context, project, { ...details, origin: "scanner", source });
  await enqueue(context, runPortalScan, { projectId: project.id, scanId });
  return scanId;
}
