import { ACTOR_NAME, defineAction } from "#actions/common";
import { notify } from "#actions/notifications";
import { notifyProject, recordActivity } from "#actions/projects";
import { countOf, refuseIf } from "#domain/common";
import {
  APPROVALS_PATH,
  TARGETS_PAGE,
  approvalProblem,
  decisionInput,
  requestApprovalInput,
} from "#domain/scan-targets";
import { chosenTargets, lockTargetedProject } from "./load.ts";
import { namesOf, updateTargets } from "./records.ts";
import { stopScansOf } from "./stop-scans.ts";

export const requestTargetApproval = defineAction(requestApprovalInput, async (context, input) => {
  const project = await lockTargetedProject(context, input.projectId);
  const targets = await chosenTargets(context, project, input.targetIds);
  for (const target of targets) refuseIf(approvalProblem("request", target));
  await updateTargets(context, targets, {
    ownership: "requested",
    ownership_changed_at: context.now,
    request_note: input.note,
    requested_by_name: ACTOR_NAME,
  });
  await recordActivity(context, project, {
    type: "approval-requested",
    summary: `Approval requested for ${namesOf(targets)}`,
    reason: input.note,
  });
  await notify(context, {
    event: "scan-target.approval-requested",
    organisationId: project.organisation_id,
    to: [{ role: "platform-admin", path: APPROVALS_PATH }],
    subject: `${countOf(targets.length, "scan target")} to approve for ${project.organisationName}`,
    body: `${namesOf(targets)}\n\n${input.note}`,
    linkLabel: "Open the queue",
  });
  return { projectId: project.id };
});

export const decideTargetApproval = defineAction(decisionInput, async (context, input) => {
  const { isApproved, reason } = input;
  const project = await lockTargetedProject(context, input.projectId);
  const targets = await chosenTargets(context, project, input.targetIds);
  for (const target of targets)
    refuseIf(approvalProblem(isApproved ? "approve" : "refuse", target));
  await updateTargets(context, targets, {
    ownership: isApproved ? "proven" : "refused",
    proof: isApproved ? "approval" : null,
    ownership_changed_at: context.now,
    decision_reason: reason,
    decided_by_name: ACTOR_NAME,
  });
  const outcome = isApproved ? "approved" : "refused";
  const summary = `Scanning of ${namesOf(targets)} ${outcome}`;
  await recordActivity(context, project, { type: `targets-${outcome}`, summary, reason });
  if (!isApproved) await stopScansOf(context, project, targets);
  await notifyProject(context, project, {
    event: "scan-target.decided",
    to: ["team", "partner"],
    subject: `${countOf(targets.length, "target")} ${outcome} for ${project.name}`,
    body: `${summary}.\n\n${reason}`,
    page: TARGETS_PAGE,
    linkLabel: "See the targets",
  });
  return { projectId: project.id };
});
