import type { CallerContext, Context } from "#actions/common";
import { lockScanningProject } from "#actions/findings";
import type { Project } from "#actions/projects";
import { isWithinReach } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import { TARGETED_KINDS } from "#domain/scan-targets";
import { type TargetRow, targetsOf } from "./records.ts";

export function lockTargetedProject(context: CallerContext, id: number): Promise<Project> {
  return lockScanningProject(context, id, TARGETED_KINDS);
}

/** A missing target and another tenant's get the same answer. */
export async function readStoredTarget(
  { tx, caller }: CallerContext,
  id: string,
): Promise<TargetRow> {
  const target = await tx
    .selectFrom("scan_target")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
  if (target && isWithinReach(caller, target.organisation_id)) return target;
  throw new Refusal("Target not found.", "not-found");
}

/** Locks a target's project, and gives the target as it is under that lock. */
export async function lockTarget(
  context: CallerContext,
  id: string,
): Promise<{ project: Project; target: TargetRow }> {
  const { project_id } = await readStoredTarget(context, id);
  const project = await lockTargetedProject(context, project_id);
  return { project, target: await readStoredTarget(context, id) };
}

/** Some of a locked project's targets. It refuses unless each is still there. */
export async function chosenTargets(
  context: Context,
  project: Project,
  ids: string[],
): Promise<TargetRow[]> {
  const chosen = (await targetsOf(context, project)).filter(({ id }) => ids.includes(id));
  if (chosen.length === new Set(ids).size) return chosen;
  throw new Refusal("One of these targets is no longer in the project. Check the list again.");
}
