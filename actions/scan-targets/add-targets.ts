import { type Context, defineAction } from "#actions/common";
import { readScanningProject, refuseOtherAuditors } from "#actions/findings";
import { type Project, recordActivity } from "#actions/projects";
import { loadGuard } from "#actions/scanners";
import { lockUsage } from "#actions/subscriptions";
import { Refusal, refuseIf } from "#domain/common";
import { isPlus } from "#domain/projects";
import {
  type PlannedEntry,
  TARGETED_KINDS,
  pasteInput,
  planPaste,
  previewInput,
  targetedKindOf,
} from "#domain/scan-targets";
import { whyLapsed, whyOverQuantity } from "#domain/subscriptions";
import type { PastedTargets } from "../generated/actions.ts";
import { guardRefusal } from "./guard-refusal.ts";
import { lockTargetedProject } from "./load.ts";
import { insertTargets, namesOf, targetsOf } from "./records.ts";

async function plan(context: Context, project: Project, text: string): Promise<PlannedEntry[]> {
  const usage = await lockUsage(context, project.organisation_id, project.project_type_id);
  // A Plus audit's scans come with the audit.
  if (!usage.isActive && !isPlus(project)) refuseIf(whyLapsed(usage.service));
  const guard = await loadGuard(context);
  return planPaste(text, {
    kind: targetedKindOf(project),
    existing: (await targetsOf(context, project)).map(({ value }) => value),
    refusalOf: (target) => guardRefusal(guard, target),
    whyNoRoom: (more) => (isPlus(project) ? undefined : whyOverQuantity(usage, more)),
  });
}

function report({ scansInternet }: Context, entries: PlannedEntry[]): PastedTargets {
  return {
    scansInternet: Boolean(scansInternet),
    entries: entries.map(({ line, text, verdict, value = null, message = null }) => {
      return { line, text, verdict, value, message };
    }),
  };
}

export const previewScanTargets = defineAction(previewInput, async (context, input) => {
  const project = await readScanningProject(context, input.projectId, TARGETED_KINDS);
  refuseOtherAuditors(context.caller, project);
  return report(context, await plan(context, project, input.text));
});

export const addScanTargets = defineAction(pasteInput, async (context, input) => {
  const project = await lockTargetedProject(context, input.projectId);
  const entries = await plan(context, project, input.text);
  const targets = entries.flatMap(({ verdict, kind, value }) =>
    verdict === "new" && kind && value ? { kind, value } : [],
  );
  if (targets.length === 0) {
    const first = entries.find(({ verdict }) => verdict === "problem") ?? entries[0];
    const why = first ? `Line ${first.line}: ${first.message}` : "Enter at least one target.";
    throw new Refusal(`Nothing was added. ${why}`, "invalid-input");
  }
  await insertTargets(context, project, targets);
  const summary = `Added ${namesOf(targets)} to the targets`;
  await recordActivity(context, project, { type: "targets-added", summary });
  return report(context, entries);
});
