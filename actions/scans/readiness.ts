import { type Context, defineAction } from "#actions/common";
import { readScanningProject, requireKind } from "#actions/findings";
import type { Project } from "#actions/projects";
import { scannableTargets } from "#actions/scan-targets";
import { availableScanners } from "#actions/scanners";
import { usageOf } from "#actions/subscriptions";
import { Refusal } from "#domain/common";
import { isPlus } from "#domain/projects";
import {
  PORTAL_SCAN_KINDS,
  type Readiness,
  SCANNERS_FOR,
  obstaclesToScan,
  scannedProjectInput,
} from "#domain/scans";
import { whyOverQuantity } from "#domain/subscriptions";

export async function readinessOf(context: Context, project: Project): Promise<Readiness> {
  const kind = requireKind(project, PORTAL_SCAN_KINDS);
  const { state } = await context.tx
    .selectFrom("organisation")
    .select("state")
    .where("id", "=", project.organisation_id)
    .executeTakeFirstOrThrow();
  const usage = await usageOf(context, project.organisation_id, project.project_type_id);
  const { ready, heldBack } = await scannableTargets(context, project);
  const scanners = await availableScanners(context);
  return {
    kind,
    isOrganisationActive: state === "ORG_STATE_ACTIVE",
    // An audit's scans come with the audit.
    isSubscribed: usage.isActive || isPlus(project),
    overQuantity: usage.isActive && !isPlus(project) ? whyOverQuantity(usage) : undefined,
    missingScanners: SCANNERS_FOR[kind]?.filter((name) => !scanners.includes(name)) ?? [],
    readyTargets: ready.length,
    heldBack,
  };
}

export async function requireReady(context: Context, project: Project): Promise<void> {
  const obstacles = obstaclesToScan(await readinessOf(context, project));
  if (obstacles.length > 0) throw new Refusal(obstacles.join(" "));
}

export const scanReadiness = defineAction(scannedProjectInput, async (context, { projectId }) => {
  const readiness = await readinessOf(context, await readScanningProject(context, projectId));
  return { obstacles: obstaclesToScan(readiness), missingScanners: readiness.missingScanners };
});
